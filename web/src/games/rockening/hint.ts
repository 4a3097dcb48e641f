import { capitalise, listOf } from "../../ui/text";
import { nameOf } from "../screens";
import { goods } from "./text/describe";
import { type Action, isolated, type Play } from "./types";

const ofType = <T extends Action["type"]>(actions: Action[], type: T) =>
  actions.filter((action): action is Extract<Action, { type: T }> => action.type === type);

/** The coach's action of that type, if its move has one. */
export const suggests = <T extends Action["type"]>(play: Play, type: T) =>
  ofType(play.suggested ?? [], type)[0];

/** The cards in hand that the coach would offer, bid or discard. */
export const suggestedCards = ({ suggested = [] }: Play) =>
  suggested.flatMap((action) => ("card" in action && action.type !== "cast" ? [action.card] : []));

export function describeMove(actions: Action[], play: Play): string {
  const { hand, auction, bands, rules } = play.view;
  const cards = (type: "offer" | "discard" | "add_card") =>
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
        const blind = ofType(actions, "add_blind").length;
        const promise = ofType(actions, "promise").at(-1)?.text ?? "";
        const terms = goods({ cards: cards("add_card"), blind, promise }) || "what is in the draft";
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
        return `${rules === 1 ? "hand in" : "present"} ${listOf(parts) || "the band"}`;
      }
      case "vote":
        return `vote for ${isolated(bands.find(({ seat }) => seat === action.seat)?.name ?? "")}`;
      default:
        return false;
    }
  }
  return capitalise([...new Set(actions.map(phrase))].filter(Boolean).join(", then ") || "change the draft");
}
