import { shortTitle } from "../games/GameTitle";
import { Link } from "../ui/controls/Button";
import { isolated, listOf } from "../ui/text";
import type { RoomProps } from "./RoomPage";
import { ownGames, runningGames } from "./session";

/** The room's unfinished games, mine first. */
export function RunningGames({ room, here, games }: RoomProps) {
  const seated = ownGames(here);
  const seatAt = (id: string) => seated.find((it) => it.id === id);
  const running = runningGames(room).sort((a, b) => Number(!seatAt(a.id)) - Number(!seatAt(b.id)));
  if (!running.length) return null;
  return (
    <ul class="panel running" aria-label="Being played">
      {running.map(({ id, game, players }) => {
        const [mine, info] = [seatAt(id), games.find(({ name }) => name === game)];
        const whose = here.length > 1 ? `${isolated(players[mine?.seat ?? -1]?.name)}’s` : "Back to my";
        return (
          <li key={id} class="row">
            <p class="grow">
              <b class="clip">Now: {info && shortTitle(info)}</b>
              <small class="clip muted">{listOf(players.map(({ name }) => isolated(name)))}</small>
            </p>
            <Link kind={mine && "primary"} href={`#/table/${id}`}>
              {mine ? `${whose} table` : "Watch"}
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
