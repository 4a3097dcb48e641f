import type { Gig } from "../generated/rooms";
import type { Session } from "../net/session";
import { Link } from "../ui/controls/Button";
import { ShareButton } from "./ShareButton";
import { gigPlace } from "./text";

/** What follows a gig, in place of the next game. */
export function AfterGig({ table, game, gig }: Session & { gig: Gig | undefined }) {
  const own = gig?.tries.find((it) => it.table === table.id && it.result.status === "finished");
  if (!table.gig) return null;
  return (
    <div class="action-bar">
      {gig && own && <ShareButton game={game} gig={gig} own={own} />}
      <Link href={gigPlace(table.game, table.gig.day)}>
        {table.seat === null ? "Play this gig" : "Back to the gig"}
      </Link>
    </div>
  );
}
