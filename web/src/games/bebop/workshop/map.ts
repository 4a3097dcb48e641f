/** A board's map, between the text of an edition and hexes that can be painted. */
import type { Hex } from "../../../generated/bebop";
import { centre, type Point, RADIUS, WIDTH } from "../board/hexes";

/** The most rows, and the most hexes in a row. */
const SIDE = 26;

/** With the fewest players who use it. */
export type Painted = Hex & { players: number };

const MARKS = { normal: "", stage: "S", vip: "V" };

const columnOf = ({ x }: Hex) => Math.floor(x / 2);

export function hexAt(row: number, column: number): Hex {
  return {
    id: `${String.fromCharCode(65 + row)}${column + 1}`,
    x: 2 * column + (row % 2),
    y: row,
    kind: "normal",
  } as Hex;
}

export const ALL_HEXES = Array.from({ length: SIDE * SIDE }, (_, n) => hexAt(Math.floor(n / SIDE), n % SIDE));

export function readMap(text: string): Painted[] {
  const rows = text.split("\n").filter((row) => row.trim());
  return rows.flatMap((row, y) =>
    row
      .trim()
      .split(/\s+/)
      .flatMap((mark, column) => {
        const [, letter, players] = /^([SV]?)([234])$/.exec(mark.toUpperCase()) ?? [];
        const kind = letter === "S" ? "stage" : letter === "V" ? "vip" : "normal";
        return players ? { ...hexAt(y, column), kind, players: Number(players) } : [];
      }),
  );
}

/** Laid out as the hexes lie, for whoever reads the file. */
export function writeMap(hexes: Painted[]): string {
  const marks = new Map(hexes.map(({ id, kind, players }) => [id, `${MARKS[kind]}${players}`]));
  const upTo = (places: number[]) => Array.from({ length: Math.max(-1, ...places) + 1 }, (_, place) => place);
  const columns = upTo(hexes.map(columnOf));
  const line = (row: number) =>
    columns.map((column) => (marks.get(hexAt(row, column).id) ?? ".").padStart(2));
  return upTo(hexes.map(({ y }) => y))
    .map((row) => `${row % 2 ? "  " : ""}${line(row).join("  ")}\n`)
    .join("");
}

export function hexUnder({ x, y }: Point): Hex | undefined {
  const above = Math.floor(y / (1.5 * RADIUS));
  const distance = (hex: Hex) => Math.hypot(centre(hex).x - x, centre(hex).y - y);
  const [nearest] = [above, above + 1]
    .map((row) => hexAt(row, Math.round(x / WIDTH - (row % 2) / 2)))
    .sort((a, b) => distance(a) - distance(b));
  return ALL_HEXES.find((hex) => hex.x === nearest?.x && hex.y === nearest.y);
}

export type Brush = Hex["kind"] | "region" | "erase";

/** The region brush changes only which players use a hex that is there. */
export function painted(hexes: Painted[], hex: Hex, brush: Brush, players: number): Painted[] {
  const others = hexes.filter(({ id }) => id !== hex.id);
  const kind = brush === "region" ? hexes.find(({ id }) => id === hex.id)?.kind : brush;
  return kind && kind !== "erase" ? [...others, { ...hex, kind, players }] : others;
}

export const inPlay = (hexes: Painted[], kind: Hex["kind"], players: number) =>
  hexes.filter((hex) => hex.kind === kind && hex.players <= players).length;
