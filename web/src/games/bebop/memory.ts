import type { Play } from "./types";

export const reliesOnMemory = ({ view, components }: Play) =>
  components.secret_dice && !view.options.memory_aids;

/** Without memory aids, a die that my rival took from the queue is named only until a seat is next used. */
export function forgottenEvents(play: Play): number {
  if (!reliesOnMemory(play) || play.view.ending) return 0;
  return Math.max(
    0,
    play.events.findLastIndex(({ type }) => type === "claimed" || type === "booked"),
  );
}

export const RIVAL_KNOWS = {
  nothing: undefined,
  colour: "your rival knows its colour",
  die: "your rival knows it",
};
