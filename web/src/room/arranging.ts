import type { GameInfo } from "../generated/api";
import type { Arranging } from "../net/session";
import type { RoomSession } from "./session";

/** The room's next game, for the fields that also arrange a table. The room has the same routes. */
export function asArranging({ room, connection }: RoomSession, game: GameInfo): Arranging {
  const { options, edition, outline, pace, clock, hints, level, tables } = room.next;
  const people = room.people.filter(({ playing }) => playing).map(({ name }) => ({ kind: "human", name }));
  const bots = tables.flatMap(({ bots }) =>
    Array.from({ length: bots }, () => ({ kind: level, name: null })),
  );
  const place = (id: string | null) => room.people.findIndex((person) => person.id === id);
  return {
    game,
    connection,
    table: {
      ...{ id: room.id, game: game.name, options, edition, outline, pace, clock, hints },
      ...{ muted: room.muted, voice_url: room.voice_url, rules: 0, latest_rules: 0 },
      seats: [...people, ...bots].map((seat) => ({ ...seat, stand_in: false })),
      seat: room.you === null ? null : place(room.you),
      host: place(room.host),
    },
  };
}
