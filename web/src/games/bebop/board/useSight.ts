import { useLayoutEffect, useRef } from "preact/hooks";
import { recentChanges } from "../recentChanges";
import { openSeats } from "../types";
import type { BoardProps } from "./Board";
import type { Camera } from "./camera";
import { centre, hexesOf } from "./hexes";

/** Keeps what matters in sight: the last move, a performance, what I have picked, and the coach's move. */
export function useSight({ play, plan, spotlight, marked }: BoardProps) {
  const { view, components } = play;
  const camera = useRef<Camera | null>(null);
  /** The hex whose tap is being drawn. A tap on the board never moves it. */
  const tapped = useRef<string | undefined>(undefined);
  const opened = useRef(false);
  const points = (ids: (string | null | undefined)[]) => hexesOf(play, ids).map(centre);

  function useShow(hexes: (string | null | undefined)[], ...when: unknown[]) {
    useLayoutEffect(() => {
      const wanted = points(hexes);
      if (wanted.length && !tapped.current) camera.current?.[opened.current ? "show" : "jumpTo"](wanted);
    }, when);
  }

  const { look, hex, lit, options, order } = plan;
  const stages = spotlight.stages.flatMap((stage) => components.stages[stage]?.spaces ?? []);
  const picked = [look, hex, ...(hex ? [] : lit), ...(hex ? [] : options.map(({ hex }) => hex)), ...stages];
  const suggested = (play.suggested ?? []).map((it) =>
    "hex" in it ? it.hex : "stage" in it ? it.stage : null,
  );
  const latest = view.placed[view.latest ?? ""];

  // A later one has the last word.
  const recent = opened.current ? [...recentChanges(play).hexes] : openSeats(play, view.seat);
  useShow([view.latest, ...recent], view.latest, latest?.owner, !latest?.die);
  useShow(spotlight.band?.spaces ?? [], spotlight.band?.spaces[0]);
  useShow(picked, look, hex, plan.tile, plan.die, order?.stage, view.legal.length > 0);
  useShow(suggested, suggested.join(), marked);
  useLayoutEffect(() => {
    for (const point of points([tapped.current])) camera.current?.keep(point);
    tapped.current = undefined;
    opened.current = true;
  });
  return { camera, tapped };
}
