import { yourTile } from "./board/tiles";
import type { Draft } from "./turn/draft";
import { type Action, alike, dieName, myDice, type Play } from "./types";

/** The coach's move as the draft that would make it, so that the table previews it. */
export function suggestedDraft(play: Play): Draft | undefined {
  if (!play.suggested) return undefined;
  const draft: Draft = {};
  for (const action of play.suggested) {
    if (action.type === "claim") draft.tile ??= action.tile;
    if (action.type === "perform") draft.stage = action.stage;
    if ("hex" in action) draft.hex ??= action.hex;
    if (action.type === "reroll" || (action.type === "book" && !draft.tile)) {
      draft.die = myDice(play).findIndex((die) => alike(die, action));
    }
    // The actions after a claim's reroll step, or after a booking, need a separate confirmation.
    if (action.type === "book" || (action.type === "keep_dice" && draft.tile)) break;
  }
  return draft;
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
