import { shortTitle } from "../games/GameTitle";
import type { GameInfo } from "../generated/api";
import type { Gig } from "../generated/rooms";
import { CodeForm, HostButton } from "../room/entering/Door";
import { Link } from "../ui/controls/Button";
import { gigPlace } from "./text";

/** Where friends' results are, when they are not on this page. */
export function Friends({ gig, games }: { gig: Gig; games: GameInfo[] }) {
  if (!gig.leagues.length)
    return (
      <section class="panel stack" aria-label="Compare with friends">
        <h2>Compare with friends</h2>
        <p class="small">
          People who share a room see each other’s first tries here. Hosting a night makes a room, and friends
          join it with its code.
        </p>
        <HostButton />
        <CodeForm />
      </section>
    );
  const others = games.filter(({ name }) => name !== gig.game && gig.played_in_rooms.includes(name));
  const nobody = !gig.played_in_rooms.includes(gig.game);
  return (
    <nav class="stack" aria-label="Your rooms">
      {nobody && <p class="small muted">Nobody in your rooms has played this gig yet.</p>}
      {others.map((game) => (
        <Link key={game.name} icon="chart" href={gigPlace(game.name, gig.day)}>
          First tries at {shortTitle(game)}
        </Link>
      ))}
      {gig.leagues.length === 1 && (
        <Link kind="quiet" icon="people" href={`#/room/${gig.leagues[0]?.room}`}>
          Go to your room
        </Link>
      )}
    </nav>
  );
}
