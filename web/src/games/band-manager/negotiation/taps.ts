import type { TourView } from "../../../generated/band-manager";
import { legal } from "../../screens";
import { type Action, type Play, slotOf } from "../types";

/** What I have picked up: a card's id, or this. */
export const BADGE = "badge";

/** The slots on which the server's legal actions put what I hold. */
export function targets(play: Play, held: string): string[] {
  const { view } = play;
  const actions =
    held === BADGE
      ? [...legal(view, "place_badge"), ...legal(view, "draft_badge")]
      : [...legal(view, "lay"), ...legal(view, "draft_card")].filter(({ card }) => card === held);
  return actions.map(({ slot }) => slot);
}

/** The move that a tap on a slot means. If it is illegal, the server's refusal says why. */
export function tapSlot(play: Play, tour: TourView, held: string | null, slot: string): Action[] {
  const me = play.view.seat;
  if (me === tour.manager) {
    const badged = tour.badges[me] === slot;
    if (held === BADGE) return [badged ? { type: "lift_badge" } : { type: "place_badge", slot }];
    if (held) return [{ type: "lay", card: held, slot }];
    return tour.grid[slot]?.seat === me ? [{ type: "take_back", slot }] : [];
  }
  const { draft } = tour;
  if (held === BADGE) return [{ type: "draft_badge", slot }];
  if (!held)
    return draft.cards.some((placed) => placed.slot === slot) ? [{ type: "undraft_card", slot }] : [];

  // Until it is placed or taken off on purpose, the badge goes on my card: that saves two taps.
  const move: Action[] = [{ type: "draft_card", card: held, slot }];
  const staying = draft.cards.filter(({ card }) => card !== held).map((placed) => placed.slot);
  const onCard =
    draft.badge !== null && (draft.badge in tour.grid || [slot, ...staying].includes(draft.badge));
  const cleared =
    play.components.badge_optional &&
    draft.badge === null &&
    draft.cards.some((placed) => slotOf(play, placed.slot).column !== "fan");
  if (!onCard && !cleared && slotOf(play, slot).column !== "fan") move.push({ type: "draft_badge", slot });
  return move;
}
