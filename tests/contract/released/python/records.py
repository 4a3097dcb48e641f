import json
import greenroom

game = greenroom.load("band-manager")
match = game.start(players=3, backstory=False)
seat = match.actors()[0]
[practised, _] = match.play(seat, game.action({"type": "practise"}))

record = json.loads(json.dumps(match.record()))
assert record["moves"] == [{"seat": seat, "actions": [{"type": "practise"}], "chance": [*practised.cards]}]
assert greenroom.replay(record).view(seat) == match.view(seat)

assert greenroom.replay({**record, "moves": []}).turns == 0
