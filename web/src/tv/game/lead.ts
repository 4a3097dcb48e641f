import { type CommonView, nameOf } from "../../games/screens";
import type { SeatState } from "../../generated/api";

/** "Ana leads with 12" */
export function whoLeads(play: { view: CommonView; seats: SeatState[] }): string {
  const { scores } = play.view;
  const best = Math.max(...scores);
  if (scores.every((score) => score === 0)) return "No score yet";
  const alone = scores.indexOf(best) === scores.lastIndexOf(best);
  return alone ? `${nameOf(play, scores.indexOf(best))} leads with ${best}` : `Level at the top on ${best}`;
}
