"""A table on boardgame.io's server."""

from functools import partial

from pydantic_core import from_json, to_json

from bench.load.players import Table


class PeerTable(Table):
    """Speaks socket.io's wire format, as boardgame.io's own client would."""

    async def open(self) -> None:
        for seat in range(self.seats):  # one at a time, or a second seat could make the match again
            self.expect(0)
            self._behind = {seat}
            self.sockets.append(
                await self.connect("/socket.io/?EIO=4&transport=websocket", partial(self._hear, seat))
            )
            self.sockets[seat].send(b"40/marks,")
            await self.all_heard()

    def _hear(self, seat: int, message: bytes) -> None:
        if message.startswith(b'42/marks,["update"'):
            self.tally.pushes += 1
            self.tally.bytes += len(message)
            start = message.index(b'"moves":') + 8
            self.heard(seat, number := int(message[start : message.index(b",", start)]))
            self._moves, self._over = number, b'"gameover"' in message
        elif message.startswith(b'42/marks,["sync"'):
            self._cells = len(from_json(message.partition(b",")[2])[2]["state"]["G"]["cells"])
            self._moves, self._over = 0, False
            self.heard(seat, 0)
        elif message.startswith(b"40/marks,"):
            self.sockets[seat].send(b"42/marks," + to_json(["sync", self.name, str(seat), None, self.seats]))
        elif message == b"2":
            self.sockets[seat].send(b"3")

    def send_move(self) -> int | None:
        if self._over:
            return None
        seat, cell = self._moves % self.seats, self.rng.randrange(self._cells)
        action = {"type": "MAKE_MOVE", "payload": {"type": "mark", "args": [cell], "playerID": str(seat)}}
        self.expect(self._moves + 1)
        self.sockets[seat].send(b"42/marks," + to_json(["update", action, self._moves, self.name, str(seat)]))
        return seat
