/** What a table shows of its room. */
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { TableState } from "../../generated/api";
import type { RoomState } from "../../generated/rooms";
import { stayIn } from "../../room/Calls";
import { isHost, personIn, type RoomSession, useRoom } from "../../room/session";

/** Everybody on this device who is in the table's room. */
export const RoomAtTable = createContext<RoomSession[]>([]);

export function useRoomOfTable(table: TableState | undefined): RoomSession[] {
  const { here } = useRoom(table?.room);
  const playing = here.length > 0 && table?.status === "playing";
  useLayoutEffect(() => {
    if (playing && table.room) stayIn(table.room);
  }, [playing]);
  return useMemo(() => here, [...[0, 1, 2, 3, 4, 5, 6, 7].map((n) => here[n]?.room), here.length]);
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
