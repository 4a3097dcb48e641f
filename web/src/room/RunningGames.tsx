import { Link } from "../ui/controls/Button";
import { isolated, listOf } from "../ui/text";
import type { RoomProps } from "./RoomPage";
import { runningGames } from "./session";

/** The room's unfinished games, mine first. */
export function RunningGames({ room, here, games }: RoomProps) {
  const mine = here
    .flatMap((it) => runningGames(it.room).filter(({ seat }) => seat !== null))
    .map(({ id }) => id);
  const running = runningGames(room).sort(
    (a, b) => Number(mine.includes(b.id)) - Number(mine.includes(a.id)),
  );
  if (!running.length) return null;
  return (
    <ul class="panel running" aria-label="Being played">
      {running.map(({ id, game, players }) => (
        <li key={id} class="row">
          <p class="grow">
            <b class="clip">{games.find(({ name }) => name === game)?.title}</b>
            <small class="clip muted">{listOf(players.map(({ name }) => isolated(name)))}</small>
          </p>
          <Link kind={mine.includes(id) ? "primary" : undefined} href={`#/table/${id}`}>
            {mine.includes(id) ? "Back to my table" : "Watch"}
          </Link>
        </li>
      ))}
    </ul>
  );
}
