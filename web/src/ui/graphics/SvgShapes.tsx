import { BADGES, type BadgeName } from "./Badge";

interface Place {
  x?: number;
  y?: number;
}

/** A path from the grid of 24, centred on a point of a drawing. */
export function SvgGlyph({
  path,
  size,
  fill,
  x = 0,
  y = 0,
}: Place & { path: string; size: number; fill: string }) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return <path d={path} transform={transform} fill={fill} fill-rule="evenodd" />;
}

/** A player's badge within a drawing. */
export function SvgBadge({ badge = "star", r, x = 0, y = 0 }: Place & { badge?: BadgeName; r: number }) {
  const { colour, path } = BADGES[badge];
  return (
    <>
      <circle cx={x} cy={y} r={r} fill={colour} stroke="var(--ink)" stroke-width="1.5" />
      <SvgGlyph path={path} size={r * 1.35} fill="var(--ink)" x={x} y={y} />
    </>
  );
}
