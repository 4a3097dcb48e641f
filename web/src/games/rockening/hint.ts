import type { Draft } from "../../generated/rockening";
import { capitalise, listOf } from "../../ui/text";
import { nameOf } from "../screens";
import { useStakes } from "./hooks";
import { goods } from "./text/describe";
import { type Action, isolated, type Play } from "./types";

const ofType = <T extends Action["type"]>(actions: Action[], type: T) =>
  actions.filter((action): action is Extract<Action, { type: T }> => action.type === type);

/** The coach's action of that type, if its move has one. */
export const suggests = <T extends Action["type"]>(play: Play, type: T) =>
  ofType(play.suggested ?? [], type)[0];

/** The cards in hand that the coach would offer or discard. */
export const suggestedCards = ({ suggested = [] }: Play) =>
  suggested.flatMap((action) => (action.type === "offer" || action.type === "discard" ? [action.card] : []));

/** The cards to tap so that the `wanted` ones are chosen. Choosing one may push another out, so those go first. */
export function cardsToTap(chosen: string[], wanted: string[]): string[] {
  const missing = wanted.filter((id) => !chosen.includes(id));
  return missing.length ? missing : chosen.filter((id) => !wanted.includes(id));
}

/** The bid that those actions make. They start from the draft that the table holds. */
function bidOf(actions: Action[], { view }: Play): Draft {
  const cleared = actions.findLastIndex(({ type }) => type === "clear_draft");
  const { cards = [], blind = 0, promise = "" } = (cleared < 0 && view.auction?.draft) || {};
  const edits = actions.slice(cleared + 1);
  const [added, removed] = [ofType(edits, "add_card"), ofType(edits, "remove_card")];
  return {
    cards: [...cards, ...added.map(({ card }) => card)].filter(
      (id) => !removed.some(({ card }) => card === id),
    ),
    blind: blind + ofType(edits, "add_blind").length - ofType(edits, "remove_blind").length,
    promise: ofType(edits, "promise").at(-1)?.text.trim() ?? promise,
  };
}

export const suggestedBid = (play: Play) => suggests(play, "make_bid") && bidOf(play.suggested ?? [], play);

export function describeMove(actions: Action[], play: Play): string {
  const { hand, auction, bands, rules } = play.view;
  const cards = (type: "offer" | "discard") =>
    hand.filter(({ id }) => ofType(actions, type).some(({ card }) => card === id));
  const names = (type: "offer" | "discard") => listOf(cards(type).map(({ band }) => isolated(band)));
  const standing = auction?.bids.some(({ seat }) => seat === play.view.seat);
  const has = (type: Action["type"]) => ofType(actions, type).length > 0;

  function phrase(action: Action): string | false {
    switch (action.type) {
      case "offer":
        return `offer for trade: ${names("offer")}`;
      case "discard":
        return `discard ${names("discard")}${has("end_turn") ? " and end turn" : ""}`;
      case "end_turn":
        return !has("discard") && "end turn";
      case "call_deadline":
        return "call Deadline";
      case "make_bid": {
        const draft = bidOf(actions, play);
        const terms = goods({ ...draft, cards: hand.filter(({ id }) => draft.cards.includes(id)) });
        return `${standing ? "change bid to" : "make a bid of"} ${terms}`;
      }
      case "pass":
        return standing ? "withdraw bid" : "pass";
      case "take_bid": {
        const bid = auction?.bids.find(({ seat }) => seat === action.seat);
        return `choose ${nameOf(play, action.seat)}’s bid${bid ? ` of ${goods(bid)}` : ""}, and trade`;
      }
      case "decline_all":
        return "keep my card";
      case "pitch": {
        const parts = ofType(actions, "cast").map(({ card, member, text }) => {
          const name = hand.find(({ id }) => id === card)?.members[member]?.name ?? "";
          return isolated(text ? `${name} (${text})` : name);
        });
        return `${rules === 1 ? "hand in" : "present"} my band${parts.length ? ` with ${listOf(parts)}` : ""}`;
      }
      case "vote":
        return `cast my vote for ${isolated(bands.find(({ seat }) => seat === action.seat)?.name ?? "")}`;
      default:
        return false;
    }
  }
  return capitalise([...new Set(actions.map(phrase))].filter(Boolean).join(", then ") || "change the draft");
}

/** Until the server has answered, a trade is treated as for keeps. */
export function useCaution(actions: Action[], play: Play): string | false {
  const forKeeps = useStakes(play).for_keeps ?? true;
  const trades = actions.some(({ type }) => type === "take_bid" || type === "make_bid");
  return forKeeps && trades && "This table plays for keeps, so a trade changes your collection for good.";
}
