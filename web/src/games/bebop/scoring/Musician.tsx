import { box, oval, times } from "../../../ui/graphics/paths";
import { CREAM, INK } from "../board/pieces";
import type { Feature } from "../types";

const [GOLD, RED, DARK_SKIN, LIGHT_SKIN] = ["#f2b21b", "#d5352b", "#7a4426", "#e0a173"];

type Cutting = [fill: string, path: string];

/** Cut-paper figures on a grid of 64: what keeps still, and what moves with the music. */
const MUSICIANS: Record<Feature, { still: Cutting[]; moving: Cutting[] }> = {
  brass: {
    still: [[INK, "M15 40h13l7 10-2 11h6v3H28l1-12-7-5-4 8-6 6h5v3H5l7-11z"]],
    moving: [
      [INK, "M9 24l12-3 8 20-15 2zM17 26l13 2 5-11 3.5 1.5L33 33l-15-1z"],
      [CREAM, "M15 22.5 21 21l2 10z"],
      [DARK_SKIN, `${oval(16, 16, 6)}${oval(37, 15, 2.5)}`],
      [INK, "M6 16 19 7.5l1 1.5-13 8.5zM8 14 6 8l8-5 4 6z"],
      [
        GOLD,
        "M21 15.5 44 8q5-2 7-8l7 16q-6-4-13-4.5L22 18zM28 15l2 5q1 2 3 1l10-3q2-1 1-3l-1-5-2 1 1 5-10 3-2-5zM31 12l-1-4 2-.6 1 4zM35 11l-1-4 2-.6 1 4z",
      ],
    ],
  },
  percussion: {
    still: [
      [INK, "M24 22h16l3 22H21zM7 64V30h1.5v34zM56 64V24h1.5v40zM20 64l4-7 2 1-3 6zM44 64l-4-7-2 1 3 6z"],
      [CREAM, "M28 22h8l-4 10z"],
      [GOLD, "M0 32l16-4-9-1zM48 22l16 4-6-5z"],
      [RED, `${box(10, 38, 13, 8)}${box(42, 37, 13, 9)}${oval(32, 50, 13)}`],
      [CREAM, `${oval(32, 50, 10)}${box(10, 37, 13, 2)}${box(42, 36, 13, 2)}`],
      [INK, "M33 43h2q0 3 4 4l-1 2-3-1v6a3.2 2.8 0 1 1-2-2.6z"],
    ],
    moving: [
      [INK, "M26 22l-9 5-3-8-3 1 4 12 12-4zM38 22l8 1 1-9 3.5.5L49 28l-12 0z"],
      [LIGHT_SKIN, `${oval(32, 15, 6)}${oval(12, 18, 2.3)}${oval(49, 13, 2.3)}`],
      [INK, "M24 11q3-7 12-5t4 6zM27 14h10v2.5h-4L32 15l-1 1.5h-4z"],
      [CREAM, "M12 19 3 7l1.3-1 9 12zM49 14l8-12 1.3 1-8 12z"],
    ],
  },
  keys: {
    still: [
      [
        INK,
        "M27 36h35v7l-3 2-1 19h-2.5L54 45H36l-1 19h-2.5L31 44l-4-1zM33 35 60 12l2 2-25 21zM54 19h1.5v17H54zM3 48h15v3h-2v13h-2V51H7v13H5V51H3z",
      ],
      [CREAM, box(26, 35, 16, 4.5)],
      [INK, times(4, (key) => box(28.5 + 3.4 * key, 35, 1.7, 2.7))],
      [RED, "M5 41h18q3 0 3 3l1 17h4v3h-8l-2-15H5z"],
    ],
    moving: [
      [RED, "M10 24l10 2-4 17H5zM14 27l7 5 6-2 1 3-8 3-8-4z"],
      [INK, oval(15, 14, 8.5)],
      [DARK_SKIN, `${oval(18, 19, 5.5)}${oval(29, 32, 2.3)}`],
      [GOLD, oval(14, 22, 1.5)],
    ],
  },
};

const cut = (cuttings: Cutting[]) => cuttings.map(([fill, path]) => <path key={path} fill={fill} d={path} />);

export function Musician({ feature }: { feature: Feature }) {
  const { still, moving } = MUSICIANS[feature];
  return (
    <svg class={`musician ${feature}`} viewBox="0 0 64 64" aria-hidden="true">
      <g class="moving">{cut(moving)}</g>
      {cut(still)}
    </svg>
  );
}
