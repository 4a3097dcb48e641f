import type { Card } from "../../../generated/band-manager";
import { box, oval, star, times } from "../../../ui/graphics/paths";

/** A screen print in three inks: paper and the suit's tint, both outlined, and solid ink or a bare line. */
export type Layer = [ink: "paper" | "tint" | "solid" | "line", path: string, transform?: string];

const turned = (degrees: number, ...layers: Layer[]): Layer[] =>
  layers.map(([ink, path]) => [ink, path, `rotate(${degrees} 24 18)`]);

const twinkle = (x: number, y: number, size = 3): Layer => ["solid", star(x, y, size, 4, 0.3)];

const flame = (x: number, y: number) => `M${x} ${y}c-4-1-4-5-1-7 0 2 1 2 1 2s-1-3 1-5c0 3 5 8-1 10z`;

const record = (x: number, y: number, radius: number, disc: "paper" | "solid"): Layer[] => [
  [disc, oval(x, y, radius)],
  ["tint", oval(x, y, radius * 0.42)],
  ["solid", oval(x, y, 1)],
];

function speaker(x: number, y: number, size: number): Layer[] {
  const middle = [x + size / 2, y + size / 2] as const;
  return [
    ["solid", box(x, y, size, size)],
    ["paper", oval(...middle, size * 0.42)],
    ["solid", oval(...middle, size * 0.14)],
  ];
}

const HAIR = [
  "M-4.5-2-6-8l3.5 2L-1-10l2 4 4-3-.5 7q-4.5-3-9 0z",
  "M-5 4C-8-9 8-9 5 4L4-1C1-1-1-2-2-3.5L-4-1z",
  "M-5-2.6a5 4.5 0 0 1 10 0h2.5v1.2H-5z",
  `${oval(0, -7, 2.5)}M-5-1a5 5 0 0 1 10 0q-5-3-10 0z`,
];

/** As many fans as the card is worth. */
function fans(number: number): Layer[] {
  const [size, apart] = [[1.5, 1.3, 1.1, 1][number - 1] ?? 1, [0, 19, 13.5, 10.5][number - 1] ?? 0];
  const order = [...Array(number).keys()].sort((a, b) => (b % 2) - (a % 2));
  return order.flatMap((place) => {
    const y = number > 2 ? 21 - 6 * (place % 2) : 18;
    const at = `translate(${24 + (place - (number - 1) / 2) * apart} ${y}) scale(${size})`;
    const arms = (number === 1 ? [-1, 1] : []).flatMap((side): Layer[] => [
      ["solid", "M4 10 8.5 5 9-3h3l-.2 9L6 14z", `${at} scale(${side} 1)`],
      ["paper", "M8.3-2.5v-7h1.3v3h2.2v-3h1.3v7z", `${at} scale(${side} 1)`],
    ]);
    return [
      ...arms,
      [place % 2 ? "paper" : "solid", "M-6.5 24V11q0-5 6.5-5t6.5 5v13z", at],
      ["paper", oval(0, 0, 4.6, 5.2), at],
      ["solid", `${HAIR[(place + number) % 4]}${oval(-1.7, 0.5, 0.6)}${oval(1.7, 0.5, 0.6)}`, at],
      ["solid", "M-1.8 2.2h3.6a1.8 1.8 0 0 1-3.6 0z", at],
    ];
  });
}

/** Each kind's pictures by value, from shabby to stadium-sized, on a grid of 48 by 36. */
const PICTURES: Record<Card["kind"], Layer[][]> = {
  hype: [
    turned(
      -7,
      ["paper", "M14 4h20v29h-4v-7h-4v7h-4v-7h-4v7h-4z"],
      ["solid", star(24, 13, 6)],
      ["line", "M18 22h12M14 26h4M22 26h4M30 26h4"],
      ["tint", box(20, 2, 8, 3.5)],
    ),
    [
      ["line", "M14 13 32 3M36 4q2 1 2 4M39 2q3 2 3 6"],
      ["paper", "M10 13h28q2 0 2 2v15q0 2-2 2H10q-2 0-2-2V15q0-2 2-2z"],
      ["solid", oval(17.5, 22.5, 6.5)],
      ["tint", `${oval(17.5, 22.5, 2.5)}${box(27, 17, 10, 4)}`],
      ["solid", `${oval(29, 26.5, 1.8)}${oval(35, 26.5, 1.8)}`],
    ],
    turned(
      6,
      ["tint", box(8, 8, 30, 25)],
      ["paper", box(10, 5, 30, 25)],
      ["solid", `${box(13, 8, 24, 4.5)}${box(13, 15, 12, 12)}`],
      ["paper", star(19, 21.5, 5.5)],
      ["line", "M28 16h9M28 19.5h9M28 23h9M28 26.5h6"],
    ),
    [
      ["line", "M17 1l7 6 8-6M14 32l-2 3M34 32l2 3"],
      ["paper", "M10 7h28q3 0 3 3v19q0 3-3 3H10q-3 0-3-3V10q0-3 3-3z"],
      ["solid", "M13 10h17q3 0 3 3v13q0 3-3 3H13q-3 0-3-3V13q0-3 3-3z"],
      ["tint", star(21.5, 20, 9)],
      ["solid", `${oval(37, 13, 1.7)}${oval(37, 18.5, 1.7)}`],
      ["line", "M35.5 24h3M35.5 27h3"],
    ],
    [
      ["paper", oval(22, 23, 13)],
      ["tint", `${oval(16, 19, 3)}${oval(27, 27, 3.8)}${oval(17.5, 29, 1.7)}`],
      ["line", "M25 18 28 1"],
      ["solid", "M28 1q4-1 7 1t7 1l-1.7 9q-4 1-7-1t-7-1z"],
      ["paper", star(34, 6.6, 4.3)],
      twinkle(7, 8),
      twinkle(42, 22),
      twinkle(40, 31, 2),
    ],
  ],
  chops: [
    [
      ["line", "M22 1v5M33 10l3-3M36 14l4-1"],
      ["paper", "M11 28 22 5l13 26H14v-3h16L22 12l-8.3 17.3z"],
      ["solid", "M21 21l20-4 .5 2-20 4z"],
    ],
    turned(
      -32,
      ["solid", box(22, 16.3, 17, 3.4)],
      ["paper", "M20 12c8-3 9 15 0 12-4 6-16 4-16-6s12-12 16-6z"],
      ["paper", box(38, 15, 7, 6)],
      ["solid", `${oval(18, 18, 2.8)}${box(9, 14.5, 2, 7)}`],
      ["line", "M40 15v-2M43 15v-2M40 21v2M43 21v2"],
    ),
    turned(
      -28,
      ["solid", "M22 16 1 6l8 12-8 12 21-10z"],
      ["paper", "M20 16.3h19l8-3.3-2 6-6 .7H20z"],
      ["tint", "M19 18 8 12l4 6-4 6z"],
      ["line", `${times(4, (fret) => `M${24 + 4 * fret} 16.5v3`)}M31 9l2-4 2 3 2-4`],
    ),
    [
      ["line", "M7 10v24M41 7v27M3 35l4-4 4 4M37 35l4-4 4 4M18 32l-3 3M30 32l3 3"],
      ["paper", "M1 12l12-4-7-.5zM35 5l12 4-5-4.5z"],
      ["tint", "M13 9l9-2 1.5 7-9 2zM35 9l-9-2-1.5 7 9 2z"],
      ["solid", oval(24, 24, 11)],
      ["paper", oval(24, 24, 9)],
      ["solid", star(24, 24.5, 6.5)],
    ],
    [
      ["tint", `${flame(10, 17)}${flame(38, 17)}${flame(17, 12)}${flame(31, 12)}`],
      ["paper", times(5, (pipe) => `M${7.5 + 7 * pipe} 28V${6 + 5.5 * Math.abs(pipe - 2)}h5V28z`)],
      ["solid", times(5, (pipe) => `M${8.5 + 7 * pipe} 25l1.5-4 1.5 4z`)],
      ["paper", box(4, 27, 40, 7.5)],
      ["solid", times(9, (key) => (key % 4 === 2 ? "" : box(6.7 + 4 * key, 27, 2.4, 4.5)))],
    ],
  ],
  riffs: [
    [
      ["line", "M3 13q10-4 21 0t21 0M3 19q10-4 21 0t21 0M3 25q10-4 21 0t21 0"],
      ["paper", "M25 3h3c0 6 9 5 7 15-1-4-3-6-7-6v15c0 8-13 8-13 2 0-4 6-6 10-4z"],
    ],
    turned(
      -6,
      ["solid", "M9 7h30q2 0 2 2v19q0 2-2 2H9q-2 0-2-2V9q0-2 2-2z"],
      ["paper", `${box(9.5, 9.5, 29, 14)}M15 30l2-5h14l2 5z`],
      ["tint", "M17 15h14a3.2 3.2 0 0 1 0 6.4H17a3.2 3.2 0 0 1 0-6.4z"],
      ["solid", `${oval(17.5, 18.2, 1.8)}${oval(30.5, 18.2, 1.8)}`],
      ["line", "M13 12.3h13"],
    ),
    [
      ...record(31, 18, 13.5, "solid"),
      ["paper", box(3.5, 5, 24, 26)],
      ["solid", "M19 7 9 20h6l-3 9 11-13h-6z"],
    ],
    [
      ["solid", "M6 20C4-5 44-5 42 20h-3.5C39 0 9 0 9.5 20z"],
      ["paper", "M8 17h5v16H8q-4 0-4-4v-8q0-4 4-4zM40 17h-5v16h5q4 0 4-4v-8q0-4-4-4z"],
      [
        "solid",
        times(5, (bar) => box(15.6 + 3.6 * bar, 12 + 4 * Math.abs(bar - 2), 2.4, 22 - 8 * Math.abs(bar - 2))),
      ],
    ],
    [
      [
        "paper",
        "M16 14Q7 14 1 7q-1 7 4 10-2 0-3-1 1 6 6 7l-3 1q4 5 12 3zM32 14q9 0 15-7 1 7-4 10 2 0 3-1-1 6-6 7l3 1q-4 5-12 3z",
      ],
      ...record(24, 23, 11.5, "solid"),
      ["paper", "M17 11 15.5 2.5 20.5 6 24 1l3.5 5 5-3.5L31 11z"],
    ],
  ],
  gear: [
    [
      ["line", "M3 31c9 4 24-4 22-14S9 10 12 19s17 13 20 4-8-13-12-7 4 9 13-1"],
      ["solid", "M31 14l6-6 3.5 3.5-6 6z"],
      ["paper", "M38 8.5 43.5 3l2 2-5.5 5.5z"],
    ],
    [
      ["solid", "M10 9V5h9v4zM21 9V3h8v6z"],
      ["paper", "M8 9h26l6 9 4 2v9H6V11q0-2 2-2z"],
      ["tint", "M28 12h4.5l4 6.5H28z"],
      ["solid", `M19 11l-7 8h4l-2 6 8-9h-4z${oval(14, 29.5, 4.5)}${oval(35, 29.5, 4.5)}`],
      ["paper", `${oval(14, 29.5, 2)}${oval(35, 29.5, 2)}${oval(2.8, 26, 1.8)}`],
    ],
    [
      ...speaker(5, 21.5, 12),
      ...speaker(18, 21.5, 12),
      ...speaker(31, 21.5, 12),
      ...speaker(11.5, 8.5, 12),
      ...speaker(24.5, 8.5, 12),
      ["paper", box(16, 2.5, 16, 5)],
      ["line", "M19 5h.1M22 5h.1M25 5h4M7 15q-2-3 0-6M41 15q2-3 0-6"],
    ],
    [
      ["paper", "M9 12 8 33h15zM39 12l1 21H25z"],
      ["paper", "M24 12l-8 21h16z"],
      ["solid", times(3, (lamp) => `M${6.5 + 15 * lamp} 7h5l1 7h-7z`)],
      ["tint", box(2, 2, 44, 5)],
      ["line", `M2 7${times(5, () => "l4.4-5 4.4 5")}`],
      ["solid", box(2, 31, 44, 4)],
    ],
    turned(
      -8,
      ["solid", "M12 12 3 5l2 10-2 10 9-6zM19 24h14l-2 7H21z"],
      ["paper", "M6 15C14 1 46 2 46 15S14 29 6 15z"],
      ["line", "M6 15c12-7 32-7 40 0M6 15c12 7 32 7 40 0"],
      ["tint", star(28, 15.4, 6.5)],
      twinkle(41, 31),
      twinkle(9, 29, 2.5),
    ),
  ],
  fan: [1, 1, 2, 3, 4].map(fans),
  passion: [
    [
      ["tint", "M15 14c-4-4-2-7-1-9 1 2 2 3 4 3 0-4 3-6 6-8 0 4 3 5 4 8 2 0 4-2 5-4 2 3 3 7 0 10z"],
      ["paper", "M24 35C14 28 10 24 10 18c0-8 11-10 14-3 3-7 14-5 14 3 0 6-4 10-14 17z"],
      ["solid", "M27 16l-8 9h4.5L22 31l7.5-9H25z"],
      ["line", "M3 14l4 2M2 22h4M45 14l-4 2M46 22h-4"],
    ],
  ],
};

export function ScreenPrint({ layers }: { layers: Layer[] }) {
  return (
    <g class="print">
      {layers.map(([ink, path, transform], layer) => (
        <path key={layer} class={ink} d={path} transform={transform} />
      ))}
    </g>
  );
}

export function CardPicture({ card: { kind, value } }: { card: Card }) {
  return (
    <svg class="picture" viewBox="0 0 48 36" aria-hidden="true">
      <ScreenPrint layers={PICTURES[kind][value] ?? PICTURES[kind].at(-1) ?? []} />
    </svg>
  );
}
