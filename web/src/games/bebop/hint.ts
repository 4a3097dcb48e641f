import { yourTile } from "./text/tiles";
import { type Draft, type Plan, planOf, tapHex } from "./turn/draft";
import { type Action, alike, dieName, myDice, type Play } from "./types";

/** The coach's move as the draft that would make it. A review, where nothing can be tapped, shows it so. */
export function suggestedDraft(play: Play): Draft {
  const [action] = play.suggested ?? [];
  switch (action?.type) {
    case "claim":
      return { tile: action.tile, hex: action.hex };
    case "book":
      return { hex: action.hex, die: myDice(play).findIndex((die) => alike(die, action)) };
    case "reroll":
      return { die: myDice(play).findIndex((die) => alike(die, action)) };
    case "perform":
      return { stage: action.stage };
    case "take_from_queue":
      return { take: play.view.queue.findIndex((die) => alike(die, action)) };
    case "take_from_bag":
      return { take: "bag" };
    default:
      return {};
  }
}

/** One thing on the screen: a part of a draft, or a button. */
export type Tap = Draft & { button?: "main" | "cancel" | "close" };

/** The next thing to tap, to get from my plan to the coach's move. */
export function nextTap(play: Play, plan: Plan): Tap {
  if (!play.suggested?.length || !play.view.legal.length) return {};
  if (plan.look) return { button: "close" };
  const wanted = suggestedDraft(play);
  const { tile, hex, die, stage, take } = wanted;
  const goal = planOf(play, wanted).action;
  if (goal && JSON.stringify(goal) === JSON.stringify(plan.action)) return { button: "main" };
  if (tile && hex) {
    const reachable = plan.hex !== hex && planOf(play, tapHex(play, plan, hex)[0]).hex === hex;
    return reachable ? { hex } : { tile };
  }
  const face = myDice(play)[die ?? -1];
  if (face) return plan.face && alike(plan.face, face) ? { hex } : { die };
  return stage || take !== undefined ? { stage, take } : { button: "cancel" };
}

/** What the main button says when it would send this action. */
export function buttonName(action: Action): string {
  switch (action.type) {
    case "claim":
      return `Claim ${action.hex}`;
    case "reroll":
      return `Reroll ${dieName(action)}`;
    case "keep_dice":
      return "Keep my dice";
    case "book":
      return `Book ${action.hex}`;
    case "perform":
      return `Play ${action.stage} next`;
    case "take_from_queue":
      return `Take ${dieName(action)}`;
    case "take_from_bag":
      return "Draw from the bag";
  }
}

function words(action: Action): string {
  if (action.type === "book") return `${buttonName(action)} with ${dieName(action)}`;
  if (action.type !== "claim" || action.tile === "basic") return buttonName(action);
  return `${buttonName(action)} with ${yourTile(action.tile)}`;
}

/** The screens send one action at a time, so each has a button of its own. */
export const describeMove = (actions: Action[]) => actions.map(words).join(", then ");
