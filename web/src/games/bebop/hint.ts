import { capitalise, listOf } from "../../ui/text";
import { TILES } from "./board/tiles";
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

function words(action: Action): string {
  switch (action.type) {
    case "claim":
      return `claim ${action.hex}${action.tile === "basic" ? "" : ` (${TILES[action.tile].title})`}`;
    case "reroll":
      return `reroll ${dieName(action)}`;
    case "keep_dice":
      return "keep your dice";
    case "book":
      return `book ${dieName(action)} on ${action.hex}`;
    case "perform":
      return `play stage ${action.stage} next`;
    case "take_from_queue":
      return `take ${dieName(action)}`;
    case "take_from_bag":
      return "draw from the bag";
  }
}

export const describeMove = (actions: Action[]) => capitalise(listOf(actions.map(words)));
