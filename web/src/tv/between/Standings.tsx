import type { RoomState } from "../../generated/rooms";
import { type Period, standingsOf } from "../../room/StandingsTable";
import { Badge } from "../../ui/graphics/Badge";
import { classes, count } from "../../ui/text";

const MOST_ROWS = 12;
/** What the rows share of the page's height, and the largest of their sizes, in pixels. */
const [ROWS_PX, LARGEST] = [385, 54];

function Board({ room, period }: { room: RoomState; period: Period }) {
  const people = standingsOf(room, period);
  const title = period === "tonight" ? "Tonight" : "All time";
  const shown = people.slice(0, people.length > MOST_ROWS ? MOST_ROWS - 1 : MOST_ROWS);
  const most = people[0]?.wins || Infinity;
  return (
    <div>
      <h2 class="tape">{title}</h2>
      <ol
        aria-label={title}
        style={{ fontSize: `${Math.min(LARGEST, ROWS_PX / Math.min(people.length, MOST_ROWS))}px` }}
      >
        {shown.map(({ id, badge, name, wins, played }) => (
          <li key={id} class={classes(wins === most && "leader")} style={{ "--share": wins / most }}>
            <Badge badge={badge} /> <bdi class="clip grow">{name}</bdi> <b>{count(wins, "win")}</b>{" "}
            <small>in {count(played, "game")}</small>
          </li>
        ))}
        {shown.length < people.length && <li class="muted">and {people.length - shown.length} more</li>}
      </ol>
    </div>
  );
}

/** Tonight's wins, and those of all time where they differ. */
export function Standings({ room }: { room: RoomState }) {
  return (
    <section class="tv-standings" aria-label="Standings">
      {room.people.some((it) => it.played_tonight > 0) && <Board room={room} period="tonight" />}
      {room.people.some((it) => it.played > it.played_tonight) && <Board room={room} period="always" />}
    </section>
  );
}
