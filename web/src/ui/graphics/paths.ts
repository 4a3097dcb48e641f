/** Pieces of SVG path data, for drawing by hand. */

export const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

export const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export function star(x: number, y: number, radius: number, points = 5, waist = 0.45): string {
  const corners = Array.from({ length: 2 * points }, (_, step) => {
    const [angle, reach] = [(step * Math.PI) / points, step % 2 ? radius * waist : radius];
    return `${(x + reach * Math.sin(angle)).toFixed(2)} ${(y - reach * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join("L")}z`;
}

/** The shape once for each number from 0. */
export const times = (copies: number, shape: (copy: number) => string) =>
  Array.from({ length: copies }, (_, copy) => shape(copy)).join("");
