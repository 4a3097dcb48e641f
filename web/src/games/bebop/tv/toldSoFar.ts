import type { Shapes } from "../../../generated/bebop";
import type { SceneProps } from "../../stage";
import { totalsOf } from "../text/points";
import type { Play } from "../types";

/**
 * One move can set off several stages and end the game. This is the table without the points that the TV has
 * yet to show, and with the tokens still on the stages that have yet to play.
 */
export function toldSoFar({ play, event, step }: SceneProps<Shapes>): Play {
  if (!event) return play;
  const later = play.events.slice(play.events.indexOf(event) + 1);
  const unscored = [
    ...(event.type === "performed" ? event.features.slice(step + 1) : []),
    ...later.flatMap((it): { points: number[] }[] => ("features" in it ? it.features : [])),
  ];
  const owed = totalsOf(play, unscored);
  const scores = play.view.scores.map((score, seat) => score - (owed[seat] ?? 0));
  const stages = { ...play.view.stages };
  for (const it of later)
    if (it.type === "performed") stages[it.stage] = it.features.map(({ feature }) => feature);
  return { ...play, view: { ...play.view, scores, stages } };
}
