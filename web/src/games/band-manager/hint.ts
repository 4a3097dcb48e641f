import { capitalise, count, listOf } from "../../ui/text";
import { nameOf } from "../screens";
import { type Action, cardOf, crewOf, type Play, slotName } from "./types";

/** Whether the coach's move has an action of one of these types, about that card, slot, seat or crew if given. */
export function suggests(
  play: Play,
  types: Action["type"][] | "any",
  about?: number | string | boolean,
): true | undefined {
  const fits = (action: Action) =>
    (types === "any" || types.includes(action.type)) &&
    (about === undefined ||
      Object.entries(action).some(([key, value]) => key !== "revision" && value === about));
  return play.suggested?.some(fits) || undefined;
}

/** Actions that are described by a fixed phrase. */
const PLAIN: Partial<Record<Action["type"], string>> = {
  pass: "pass",
  tell: "tell your backstory",
  keep_passion: "keep your passion cards",
  practise: "practise",
  go_on_tour: "go on tour",
  lift_badge: "lift your badge",
  set_out: "set out",
  give_up: "give up the tour",
  make_offer: "make the offer",
  decline: "stay out",
  withdraw: "withdraw your new offer",
  refuse: "say no",
  agree: "agree",
  leave: "leave the tour",
};

function words(play: Play, action: Action): string | undefined {
  const card = "card" in action && cardOf(play, action.card);
  const what = card && `${card.kind} ${card.value}`;
  const where = "slot" in action && slotName(play, action.slot);
  const who = "seat" in action && nameOf(play, action.seat);
  switch (action.type) {
    case "hire":
      return `take the ${crewOf(play, action.crew).title}`;
    case "add_crew":
      return `add the ${crewOf(play, action.crew).title} and offer ${who} a swap`;
    case "add_fans":
      return `add ${count(action.value, "fan")} and offer ${who} a swap`;
    case "answer_swap":
      return action.accept ? "swap" : "keep your entourage";
    case "vote":
      return `vote for ${who}`;
    case "trade_in":
      return `trade a passion card for ${action.suit} ${action.value}`;
    case "lay":
    case "draft_card":
      return `put ${what} on ${where}`;
    case "take_back":
    case "undraft_card":
      return `take back your card from ${where}`;
    case "place_badge":
      return `badge ${where}`;
    case "draft_badge":
      return action.slot === play.view.tour?.draft.badge ? "go without a badge" : `badge ${where}`;
    case "admit":
    case "kick":
      return `${action.type} ${who}`;
    case "turn_down":
      return `turn ${who} down`;
    case "ask_for_card":
      return `ask ${who} for ${where}`;
    case "ask_for_badge":
      return `ask ${who} to badge ${action.column}`;
    case "pick":
    case "bank":
    case "discard":
      return `${action.type} ${what}`;
    default:
      return PLAIN[action.type];
  }
}

/** Three or more actions of one type are only counted, as the table highlights each. */
const MANY: Partial<Record<Action["type"], [verb: string, things: string]>> = {
  lay: ["lay", "cards"],
  draft_card: ["offer", "cards"],
  take_back: ["take back", "cards"],
  undraft_card: ["take back", "cards"],
  ask_for_card: ["ask for", "cards"],
  admit: ["admit", "offers"],
  turn_down: ["turn down", "offers"],
  kick: ["kick", "players"],
  bank: ["bank", "cards"],
  discard: ["discard", "cards"],
};

export function describeMove(actions: Action[], play: Play): string {
  const phrases = actions.flatMap((action) => {
    const alike = actions.filter(({ type }) => type === action.type).length;
    return (alike >= 3 && MANY[action.type]?.join(` ${alike} `)) || (words(play, action) ?? []);
  });
  return capitalise(listOf([...new Set(phrases)]));
}
