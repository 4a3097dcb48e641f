/** What a table shows of its room. */
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TableState } from "../../generated/api";
import type { RoomState } from "../../generated/rooms";
import { stayIn } from "../../room/entering/Calls";
import { isHost, personIn, type RoomSession, useRoom } from "../../room/session";

/** Everybody on this device who is in the table's room. */
export const RoomAtTable = createContext<RoomSession[]>([]);

export function useRoomOfTable(table: TableState | undefined): RoomSession[] {
  // The room is kept in mind when the table is refused, which is how a removal first shows.
  const id = useRef<string | null>(null);
  id.current ??= table?.room ?? null;
  const { here, connections } = useRoom(id.current);
  const removed = !here.length && connections.some(({ room, refusal }) => room && refusal);
  useLayoutEffect(() => {
    if (removed) location.replace(`#/room/${id.current}`);
  }, [removed]);
  const playing = here.length > 0 && table?.status === "playing";
  useLayoutEffect(() => {
    if (playing && table.room) stayIn(table.room);
  }, [playing]);
  // The same list until a state changes, so that the table is not drawn again for nothing.
  const kept = useRef(here);
  if (kept.current.length !== here.length || here.some(({ room }, n) => room !== kept.current[n]?.room))
    kept.current = here;
  return kept.current;
}

/** The room as that seat's person has it or, for somebody who is watching, as this device's first does. */
export function useOwnRoom({ seat, seats }: TableState): RoomSession | undefined {
  const here = useContext(RoomAtTable);
  return here.find(({ room }) => room.you === seats[seat ?? -1]?.person) ?? here.find(isHost) ?? here[0];
}

/** Whether I may do what only a host may. A room's host need not be playing at this table. */
export function useHosting(table: TableState): boolean {
  const own = useOwnRoom(table);
  return table.room ? !!own && isHost(own) : table.seat !== null && table.seat === table.host;
}

/** The table with its room's chat and announcements among its own. Each takes its place as it arrives. */
export function useRoomLines(table: TableState, room: RoomState | undefined): TableState {
  const [places] = useState(() => new Map<number, number>());
  const [arrived] = useState({ at: 0 });
  return useMemo(() => {
    if (!room) return table;
    const began = room.tables.find(({ id }) => id === table.id)?.began_at ?? 0;
    const lines = room.lines.filter(({ at }) => at > began + 1);
    // What was said before this page opened is not news, so it goes before the latest move.
    const seq = arrived.at++ ? table.seq : table.seq - 1;
    for (const { number } of lines) if (!places.has(number)) places.set(number, seq + number / 1e7);
    const placed = lines.map((line) => ({ ...line, seq: places.get(line.number) ?? 0 }));
    const chat = placed.flatMap(({ seq, person, name, text }) => {
      const seat = table.seats.findIndex((it) => it.person === person);
      const own = person === room.you ? (table.seat ?? -1) : seat < 0 ? -2 : seat;
      return person ? [{ seq, seat: own, name, text, badge: personIn(room, person)?.badge ?? "note" }] : [];
    });
    const notes = placed.filter(({ person }) => !person);
    return { ...table, chat: [...table.chat, ...chat], notes: [...table.notes, ...notes] };
  }, [table, room?.lines.at(-1)?.number]);
}
