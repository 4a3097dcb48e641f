import type { Replay } from "../generated/api";
import { BADGES, Badge } from "../ui/graphics/Badge";

const [WIDTH, HEIGHT, LEFT, PAD] = [266, 140, 30, 9];

interface Props {
  replay: Replay;
  step: number;
  onStep: (step: number) => void;
}

/** Everybody's score over the game. Each line ends in its player's badge, so colour is not needed. */
export function ScoreChart({ replay: { steps, seats }, step, onStep }: Props) {
  const top = steps.reduce((most, { scores }) => Math.max(most, ...scores), 1);
  const bottom = steps.reduce((least, { scores }) => Math.min(least, ...scores), 0);
  const span = WIDTH - LEFT - PAD;
  const x = (at: number) => LEFT + (span * at) / Math.max(1, steps.length - 1);
  const y = (score: number) => HEIGHT - PAD - ((HEIGHT - 2 * PAD) * (score - bottom)) / (top - bottom);

  function seek(event: PointerEvent & { currentTarget: SVGSVGElement }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onStep(Math.round(((((event.clientX - left) / width) * WIDTH - LEFT) / span) * (steps.length - 1)));
  }

  return (
    <figure class="score-chart">
      <svg
        class="always-dark"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="The scores over the game"
        onPointerDown={seek}
      >
        {[...new Set([bottom, Math.round((bottom + top) / 2), top])].map((score) => (
          <g key={score}>
            <path class="rule" d={`M${LEFT} ${y(score)}H${WIDTH - PAD}`} />
            <text x={LEFT - 4} y={y(score) + 4}>
              {score}
            </text>
          </g>
        ))}
        <path class="cursor" d={`M${x(step)} 0V${HEIGHT}`} />
        {seats.map(({ badge }, seat) => {
          const heights = steps.map(({ scores }) => y(scores[seat] ?? 0));
          return (
            <g key={badge} style={{ color: BADGES[badge].colour }}>
              <path
                class="series"
                d={`M${LEFT} ${heights[0]}${heights.map((at, n) => `H${x(n)}V${at}`).join("")}`}
              />
              <path
                fill="currentColor"
                d={BADGES[badge].path}
                transform={`translate(${WIDTH - PAD - 7} ${(heights.at(-1) ?? 0) - 7}) scale(.6)`}
              />
            </g>
          );
        })}
      </svg>
      <figcaption class="row wrap">
        {seats.map(({ badge, name }, seat) => (
          <span key={badge} class="pill">
            <Badge badge={badge} /> <bdi class="clip">{name}</bdi> {steps[step]?.scores[seat]}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
