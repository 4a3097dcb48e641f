import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Play, Shapes } from "../../games/screens";
import type { Chances, Mistake } from "../../generated/coach";
import { PlayerName } from "../../table/PlayerName";
import { BADGES } from "../../ui/graphics/Badge";
import { classes } from "../../ui/text";
import { percent } from "../text";

const [LEFT, RIGHT, TOP, FOOT] = [48, 14, 12, 10];

interface Props {
  play: Pick<Play<Shapes>, "view" | "seats">;
  chances: Chances[];
  /** The turns of the whole game, of which only some may have been judged yet. */
  turns: number;
  decisions: Mistake[];
  /** The turn to read off, until the reader picks another. */
  turn: number | undefined;
}

/** Each line carries its player's badge where it is highest, so colour is not needed. */
export function ChanceChart({ play, chances, turns, decisions, turn }: Props) {
  const figure = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(300);
  const [picked, setPicked] = useState<number>();
  useLayoutEffect(() => setPicked(undefined), [turn]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([box]) => setWidth(box?.contentRect.width || 300));
    if (figure.current) observer.observe(figure.current);
    return () => observer.disconnect();
  }, []);

  const height = Math.round(Math.min(380, width * 0.52));
  const span = width - LEFT - RIGHT;
  const x = (at: number) => LEFT + (span * at) / Math.max(1, turns);
  const y = (share = 0) => height - FOOT - (height - TOP - FOOT) * share;
  const atTurn = (at: number) => chances.findLast((point) => point.turn <= at);
  const now = atTurn(picked ?? turn ?? turns);
  const mine = play.view.seat;
  const when = !now ? "" : now.turn >= turns && play.view.ending ? "At the end" : `Turn ${now.turn + 1}`;

  function seek({ clientX, currentTarget }: PointerEvent & { currentTarget: SVGSVGElement }) {
    const across = (clientX - currentTarget.getBoundingClientRect().left - LEFT) / span;
    setPicked(Math.max(0, Math.min(turns, Math.round(across * turns))));
  }

  return (
    <figure class="chance-chart" ref={figure}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label="Each player’s chance of winning, turn by turn"
        onPointerDown={seek}
        onPointerMove={seek}
      >
        {[0, 0.5, 1].map((share) => (
          <g key={share}>
            <path class="rule" d={`M${LEFT} ${y(share)}H${width - RIGHT}`} />
            <text class="scale" x={LEFT - 5} y={y(share) + 4}>
              {percent(share)}
            </text>
          </g>
        ))}
        {now && <path class="cursor" d={`M${x(now.turn)} ${TOP}V${y(0)}`} />}
        {play.seats.map(({ badge }, seat) => {
          const points = chances.map((point) => [x(point.turn), y(point.chances[seat])] as const);
          const [left, top] = points.toSorted((a, b) => a[1] - b[1])[0] ?? [];
          return (
            <g key={badge} style={{ color: BADGES[badge].colour }}>
              <polyline class={classes("series", seat === mine && "mine")} points={points.join(" ")} />
              {left !== undefined && top !== undefined && (
                <path
                  class="peak"
                  d={BADGES[badge].path}
                  transform={`translate(${left - 8} ${top - 8}) scale(.67)`}
                />
              )}
            </g>
          );
        })}
        {decisions.map(({ move, turn }, place) => (
          <g
            key={move}
            class="flag"
            transform={`translate(${x(turn)} ${y(atTurn(turn)?.chances[mine ?? 0])})`}
          >
            <circle r="9" />
            <text y="4">{place + 1}</text>
          </g>
        ))}
      </svg>
      <label class="row">
        <b>{when}</b>
        <input
          class="grow"
          type="range"
          aria-label="Turn"
          aria-valuetext={`${when}: ${play.seats.map(({ name }, seat) => `${name} ${percent(now?.chances[seat] ?? 0)}`).join(", ")}`}
          max={turns}
          value={picked ?? now?.turn ?? 0}
          onInput={(event) => setPicked(event.currentTarget.valueAsNumber)}
        />
      </label>
      <figcaption class="row wrap">
        {play.seats.map(({ badge }, seat) => (
          <span key={badge} class="pill">
            <PlayerName play={play} seat={seat} /> {now && percent(now.chances[seat] ?? 0)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
