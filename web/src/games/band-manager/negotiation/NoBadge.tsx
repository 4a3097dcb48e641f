import { Button } from "../../../ui/controls/Button";
import { legal } from "../../screens";
import { goingWithoutBadge, type TourProps } from "../types";

/** For a guest: the way to go without a badge while I hold it, and else the warning that I have none. */
export function NoBadge({ play, tour, holding }: TourProps & { holding: boolean }) {
  const { view, components } = play;
  const { draft } = tour;
  if (!components.badge_optional || view.seat === null) return null;
  const clear = legal(view, "draft_badge").find(({ slot }) => slot === draft.badge);
  if (holding && clear && draft.cards.length > 0) {
    return (
      <Button class="no-badge" onClick={() => play.send(clear)}>
        Go without a badge <small>(pick and keep nothing)</small>
      </Button>
    );
  }
  const drafted = draft.badge === null && draft.cards.length > 0;
  const offered = tour.offers[view.seat]?.badge === "";
  return drafted || offered || goingWithoutBadge(play) ? (
    <p class="panel warning no-badge">With no badge, you pick nothing and keep nothing.</p>
  ) : null;
}
