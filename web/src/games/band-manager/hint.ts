import type { Draft } from "../../generated/band-manager";
import { count, listOf } from "../../ui/text";
import { nameOf } from "../screens";
import { type Action, cardName, crewOf, isDrafting, type Play, slotName } from "./types";

/** The actions that are one button, by its name. */
const BUTTONS: Partial<Record<Action["type"], string>> = {
  pass: "Pass",
  tell: "Tell it",
  keep_passion: "Keep my passion cards",
  practise: "Practise",
  go_on_tour: "Go on tour",
  lift_badge: "Lift my badge",
  set_out: "Set out",
  give_up: "Give up",
  withdraw: "Withdraw",
  refuse: "Say no",
  agree: "Agree",
  leave: "Leave",
};

/** My draft as those actions would leave it. */
export function draftAfter({ view }: Play, actions: Action[]): Draft {
  let { cards, badge } = view.tour?.draft ?? { cards: [], badge: null };
  for (const action of actions) {
    if (action.type === "draft_badge") badge = badge === action.slot ? null : action.slot;
    if (action.type === "undraft_card") cards = cards.filter(({ slot }) => slot !== action.slot);
    if (action.type === "draft_card") {
      const { card, slot } = action;
      cards = cards.filter((placed) => placed.slot !== slot && placed.card !== card);
      cards.push({ card, slot, seat: view.seat ?? 0 });
    }
  }
  return { cards, badge };
}

function offerInWords(play: Play, { cards, badge }: Draft): string {
  const given =
    cards.length > 3 ? count(cards.length, "card") : listOf(cards.map(({ card }) => cardName(play, card)));
  return `Make offer: ${given || "no card"}, ${badge ? `badge on ${slotName(play, badge)}` : "no badge"}`;
}

function words(play: Play, action: Action, move: Action[]): string | undefined {
  const what = "card" in action && cardName(play, action.card);
  const where = "slot" in action && slotName(play, action.slot);
  const who = "seat" in action && nameOf(play, action.seat);
  const { tour, seat: me } = play.view;
  switch (action.type) {
    case "hire":
      return `Take the ${crewOf(play, action.crew).title}`;
    case "add_crew":
      return `Add the ${crewOf(play, action.crew).title} and offer ${who} a swap`;
    case "add_fans":
      return `Add ${count(action.value, "fan")} and offer ${who} a swap`;
    case "answer_swap":
      return action.accept ? "Swap" : "Keep mine";
    case "vote":
      return `Vote for ${who}`;
    case "trade_in":
      return `Trade a passion card for ${action.suit} ${action.value}`;
    case "lay":
    case "draft_card":
      return `Put ${what} on ${where}`;
    case "take_back":
    case "undraft_card":
      return `Take back your card from ${where}`;
    case "place_badge":
    case "draft_badge":
      return action.slot === tour?.draft.badge ? "Go without a badge" : `Put your badge on ${where}`;
    case "make_offer":
      return offerInWords(play, draftAfter(play, move));
    case "decline":
      if (tour?.offers[me ?? -1]) return "Withdraw";
      return tour?.asked[me ?? -1] ? "Say no" : "Stay out";
    case "admit":
      return `Admit ${who}`;
    case "kick":
      return `Kick ${who}`;
    case "turn_down":
      return `Turn down ${who}`;
    case "ask_for_card":
      return `Ask ${who} for a card on ${where}`;
    case "ask_for_badge":
      return `Ask ${who} for a badge in ${action.column}`;
    case "propose_name":
      return "Propose a name";
    case "pick":
      return `Pick ${what}`;
    case "bank":
      return `Bank ${what}`;
    case "discard":
      return `Discard ${what}`;
    default:
      return BUTTONS[action.type];
  }
}

/** Several actions of one type are only counted, as the table marks each in turn. */
const MANY: Partial<Record<Action["type"], [verb: string, things: string]>> = {
  lay: ["Lay", "cards"],
  draft_card: ["Offer", "cards"],
  take_back: ["Take back", "cards"],
  undraft_card: ["Take back", "cards"],
  ask_for_card: ["Ask for", "cards"],
  admit: ["Admit", "offers"],
  turn_down: ["Turn down", "offers"],
  kick: ["Kick", "players"],
  bank: ["Bank", "cards"],
  discard: ["Discard", "cards"],
};

export function describeMove(actions: Action[], play: Play): string {
  const offering = actions.some(({ type }) => type === "make_offer");
  const phrases = actions.flatMap((action) => {
    if (offering && isDrafting(action)) return [];
    const alike = actions.filter(({ type }) => type === action.type).length;
    const several = alike >= (actions.length > 3 ? 2 : 3) && MANY[action.type]?.join(` ${alike} `);
    return several || (words(play, action, actions) ?? []);
  });
  return [...new Set(phrases)].join(". ");
}
