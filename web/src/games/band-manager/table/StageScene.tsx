import { BADGES } from "../../../ui/graphics/Badge";
import { box, oval, times } from "../../../ui/graphics/paths";
import { SvgBadge } from "../../../ui/graphics/SvgShapes";
import { classes } from "../../../ui/text";
import { type Layer, ScreenPrint } from "../cards/CardPicture";
import type { Props } from "../types";

const FLOOR = 104;
const LEGS: Layer = ["solid", "M-8-36h16l1 16L15 0H9L0-17-9 0h-6l6-20z"];

const strings = (body: string): Layer[] => [
  LEGS,
  ["paper", "M-2-22 24-37l2 3L0-18z"],
  ["tint", body],
  ["solid", `${oval(-4, -19, 2.2)}M7-35l11 2-1 4-10-1z`],
];

/** The musicians in joining order, each drawn with its feet at the origin. The manager sings. */
const MUSICIANS: { x: number; layers: Layer[] }[] = [
  {
    x: 0,
    layers: [
      LEGS,
      ["solid", "M-8-35l-9-9-1-14 4-.5 2 12 8 8zM6-35l10 5-2 4-8-3z"],
      ["paper", `M16 0l-1-38h2.5L18.5 0z${oval(14.5, -41, 3.2)}`],
    ],
  },
  { x: -46, layers: strings("M3-24-19-21l9 4-2 10L4-19z") },
  {
    x: 50,
    layers: [
      ["solid", "M-9-36H9l2 22h-22zM-8-35l-10-7 2-3 10 6zM8-35l10-7-2-3-10 6z"],
      ["paper", "M-18-44l-5-11 2-1 5 11zM18-44l5-11-2-1-5 11zM-19 0v-27h1.5V0zM-27-27l17-4-9-1z"],
      ["tint", `${box(7, -26, 13, 8)}${oval(0, -12, 12)}`],
      ["paper", oval(0, -12, 8.5)],
    ],
  },
  { x: -90, layers: strings("M-2-27c7-1 8 8 3 11-1 8-15 7-15-1 0-7 8-5 12-10z") },
  {
    x: 96,
    layers: [
      LEGS,
      ["paper", "M-12 0 10-20h3L-9 0zM12 0l-22-20h-3L9 0z"],
      ["tint", box(-18, -26, 36, 8)],
      ["paper", box(-15, -23, 30, 5)],
    ],
  },
];

const LAMPS = ["#ff5c9d", "#35b6ff", "#ffd23f", "#35b6ff", "#ff5c9d"];

const BRICKS = times(
  22,
  (row) =>
    `M-240 ${FLOOR - 10 * row}h480${times(18, (brick) => `M${28 * brick - 240 + 14 * (row % 2)} ${FLOOR - 10 * row}v-10`)}`,
);

/** Every other head in the crowd, so that the two halves can jump in turn. */
const crowd = (half: number) =>
  times(11, (fan) => {
    const [x, y] = [44 * fan - 232 + 22 * half, 122 + ((fan * 7 + half * 3) % 5)];
    const side = fan % 2 ? 1 : -1;
    const arm = (fan + half) % 3 ? "" : `M${x + 8 * side} ${y + 10}l${5 * side}-27h4l${-3 * side} 30z`;
    return `${oval(x, y, 7)}${oval(x, y + 19, 16, 13)}${arm}`;
  });
const CROWD = [crowd(0), crowd(1)];

interface StageSceneProps extends Props {
  /** The manager first. Their badges are their heads. */
  band: number[];
  /** How many speakers high the stacks stand. */
  level: number;
  /** The band is playing. */
  live?: boolean;
}

/** The club's stage, with whoever is on it. */
export function StageScene({ play, band, level, live }: StageSceneProps) {
  const half = band.length > 3 ? 148 : 104;
  const stack = (x: number) =>
    Array.from({ length: Math.min(level, 4) }, (_, up) => FLOOR - 10 - 20 * up).flatMap((y): Layer[] => [
      ["solid", box(x - 13, y - 9.5, 26, 19)],
      ["tint", oval(x, y, 7.5)],
      ["solid", oval(x, y, 2.5)],
    ]);
  return (
    <div class={classes("gig", live && "live")} aria-hidden="true">
      <svg viewBox={`${-half} 36 ${2 * half} 96`} preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <path class="bricks" d={BRICKS} />
        {LAMPS.map((fill, lamp) => (
          <path
            key={lamp}
            class="beam"
            fill={fill}
            d={`M${(lamp - 2) * 76} -110 ${(lamp - 2) * 47 - 34} ${FLOOR}h68z`}
          />
        ))}
        <path class="boards" d={box(-400, FLOOR, 800, 40)} />
        <ScreenPrint layers={[...stack(14 - half), ...stack(half - 14)]} />
        {band.map((seat, place) => (
          <g key={seat} transform={`translate(${MUSICIANS[place]?.x} ${FLOOR + 1})`}>
            <g class="musician" style={{ "--suit": BADGES[play.seats[seat]?.badge ?? "star"].colour }}>
              <ScreenPrint layers={MUSICIANS[place]?.layers ?? []} />
              <SvgBadge badge={play.seats[seat]?.badge} r={10} y={-45} />
            </g>
          </g>
        ))}
        {CROWD.map((heads) => (
          <path key={heads} class="crowd" d={heads} />
        ))}
      </svg>
    </div>
  );
}
