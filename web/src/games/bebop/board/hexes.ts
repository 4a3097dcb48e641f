import type { Hex } from "../../../generated/bebop";
import type { Play } from "../types";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** From a hex's centre to a corner, in the board's units. */
export const RADIUS = 20;
export const WIDTH = RADIUS * Math.sqrt(3);
const HALF_WIDTH = WIDTH / 2;

/** The step to the neighbour across each edge, clockwise from the top corner. */
const ACROSS = [
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
] as const;

export const hexesOf = ({ components }: Play, ids: (string | null | undefined)[]) =>
  ids.flatMap((id) => components.hexes[id ?? ""] ?? []);

export const centre = ({ x, y }: Hex) => ({ x: x * HALF_WIDTH, y: y * RADIUS * 1.5 });

/** The transform that brings a drawing about the origin to a hex. */
export const place = (hex: Hex) => `translate(${centre(hex).x} ${centre(hex).y})`;

export const touch = (a: Hex, b: Hex) =>
  ACROSS.some(([right, down]) => a.x + right === b.x && a.y + down === b.y);

function corner(number: number, radius: number, { x, y } = { x: 0, y: 0 }): string {
  const angle = (number * Math.PI) / 3;
  return `${(x + radius * Math.sin(angle)).toFixed(2)} ${(y - radius * Math.cos(angle)).toFixed(2)}`;
}

export const hexagon = (radius: number, at?: Point) =>
  `M${ACROSS.map((_, number) => corner(number, radius, at)).join("L")}z`;

/** The line just inside a hex's edge, for marking it. */
export const RING = hexagon(RADIUS - 2.5);

export const area = (hexes: Hex[]) => hexes.map((hex) => hexagon(RADIUS, centre(hex))).join("");

/** The edges of these hexes that none of them shares with another. */
export function outline(hexes: Hex[]): string {
  const inside = new Set(hexes.map(({ x, y }) => `${x},${y}`));
  const edges = hexes.flatMap((hex) =>
    ACROSS.map(([right, down], edge) =>
      inside.has(`${hex.x + right},${hex.y + down}`)
        ? ""
        : `M${corner(edge, RADIUS, centre(hex))}L${corner(edge + 1, RADIUS, centre(hex))}`,
    ),
  );
  return edges.join("");
}

export function bounds(hexes: Hex[]): Box {
  const [xs, ys] = [hexes.map((hex) => centre(hex).x), hexes.map((hex) => centre(hex).y)];
  const [side, end] = [HALF_WIDTH + 5, RADIUS + 6];
  const [x, y] = [Math.min(...xs) - side, Math.min(...ys) - end];
  return { x, y, width: Math.max(...xs) + side - x, height: Math.max(...ys) + end - y };
}

/** Where an arrow key leads. Up and down zigzag, so that they keep to a column and undo each other. */
export function towards(hexes: Hex[], from: Hex, key: string): Hex | undefined {
  const column = ({ x }: Hex) => Math.floor(x / 2);
  const ahead: Record<string, (hex: Hex) => boolean> = {
    ArrowLeft: ({ x, y }) => y === from.y && x < from.x,
    ArrowRight: ({ x, y }) => y === from.y && x > from.x,
    ArrowUp: ({ y }) => y < from.y,
    ArrowDown: ({ y }) => y > from.y,
  };
  const distance = (hex: Hex) => 100 * Math.abs(hex.y - from.y) + Math.abs(column(hex) - column(from));
  return hexes.filter((hex) => ahead[key]?.(hex)).sort((a, b) => distance(a) - distance(b))[0];
}
