/** What the room's watchers can do at a table, and what everybody sees of it. */
import "./crowd.css";
import { useEffect, useState } from "preact/hooks";
import type { TableState } from "../../generated/api";
import type { Cheer, RoomState } from "../../generated/rooms";
import { personIn, type RoomSession, roomCall } from "../../room/session";
import { Button } from "../../ui/controls/Button";
import { count, isolated, listOf } from "../../ui/text";

const CHEERS: Record<Cheer["kind"], [picture: string, word: string]> = {
  clap: ["👏", "Clap"],
  horns: ["🤘", "Rock on"],
  fire: ["🔥", "Fire"],
  heart: ["💖", "Love"],
};
const SHOWN_MS = 4000;

export function CrowdBar({ table, session }: { table: TableState; session: RoomSession }) {
  const favourite = session.room.tables.find(({ id }) => id === table.id)?.favourite ?? null;
  const path = `/games/${table.id}`;
  return (
    <div class="crowd-bar row" data-band="crowd">
      <select
        class="grow"
        aria-label="Your favourite"
        value={favourite ?? ""}
        onChange={(event) =>
          roomCall(session, "PUT", `${path}/favourite`, { seat: Number(event.currentTarget.value) })()
        }
      >
        <option value="" disabled>
          Cheer for…
        </option>
        {table.seats.map(({ name, badge }, seat) => (
          <option key={badge} value={seat}>
            {name}
          </option>
        ))}
      </select>
      {Object.entries(CHEERS).map(([kind, [picture, word]]) => (
        <Button
          key={kind}
          label={word}
          whyNot={favourite === null && "Choose whom to cheer for. It does not change who wins."}
          onClick={roomCall(session, "POST", `${path}/cheers`, { seat: favourite, kind })}
        >
          {picture}
        </Button>
      ))}
    </div>
  );
}

/** The cheers that come while the page is open. Each floats up and goes, and takes no taps. */
export function Cheers({ table, room }: { table: TableState; room: RoomState }) {
  const latest = room.cheers.at(-1)?.number ?? 0;
  const [goneTo, setGoneTo] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setGoneTo(latest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  return (
    <ul class="cheers" aria-hidden="true">
      {room.cheers
        .filter((it) => it.number > goneTo && it.table === table.id)
        .slice(-3)
        .map(({ number, kind, person, seat }) => (
          <li key={number} class="pill">
            {CHEERS[kind][0]} {isolated(personIn(room, person)?.name)} for{" "}
            {seat === table.seat ? "you" : isolated(table.seats[seat]?.name)}
          </li>
        ))}
    </ul>
  );
}

export function crowdFavourite(room: RoomState, table: string): string | undefined {
  const players = room.tables.find(({ id }) => id === table)?.players ?? [];
  const most = Math.max(0, ...players.map(({ fans }) => fans));
  const names = players.filter(({ fans }) => fans === most).map(({ name }) => isolated(name));
  return most ? `Crowd favourite: ${listOf(names)}, picked by ${count(most, "watcher")}.` : undefined;
}
