/** A photo of the real board, which lies under the hexes. */
import { useEffect, useState } from "preact/hooks";
import { toast } from "../../../ui/overlays/Toast";
import { readPhoto } from "../../../ui/photo";
import { keepPhoto, loadPhoto } from "../../../workshop/photos";
import type { Point } from "../board/hexes";
import type { BoardName } from "./edition";

/** In the board's units, about as wide as the standard board. */
const USUAL_SIZE = 420;

export interface Tracing {
  picture: string;
  /** Its height over its width. */
  shape: number;
  /** Its centre. */
  x: number;
  y: number;
  size: number;
  /** In degrees. */
  turn: number;
  /** For a photo that was not taken from straight above. */
  stretch: number;
}

export async function tracingOf(file: File): Promise<Tracing> {
  const { whole, width, height } = await readPhoto(file);
  return { picture: whole, shape: height / width, x: 180, y: 165, size: USUAL_SIZE, turn: 0, stretch: 1 };
}

export function useTracing(edition: string, board: BoardName) {
  const [tracing, setTracing] = useState<Tracing | undefined>();
  useEffect(() => {
    loadPhoto<Tracing>(edition, board).then(setTracing);
  }, [edition, board]);
  function keep(next?: Tracing) {
    setTracing(next);
    keepPhoto(edition, board, next).catch(() => toast("This browser cannot keep the photo after you leave."));
  }
  return [tracing, keep] as const;
}

/** Sized and turned about the still finger, so that the photo stays under both. */
export function pinched(tracing: Tracing, still: Point, from: Point, to: Point): Tracing {
  const polar = ({ x, y }: Point) => ({
    reach: Math.hypot(x - still.x, y - still.y),
    angle: Math.atan2(y - still.y, x - still.x),
  });
  const [before, after, middle] = [polar(from), polar(to), polar(tracing)];
  const [scale, turn] = [after.reach / before.reach, after.angle - before.angle];
  if (!(scale > 0 && Number.isFinite(scale))) return tracing;
  return {
    ...tracing,
    x: still.x + scale * middle.reach * Math.cos(middle.angle + turn),
    y: still.y + scale * middle.reach * Math.sin(middle.angle + turn),
    size: tracing.size * scale,
    turn: tracing.turn + (turn * 180) / Math.PI,
  };
}

export function Photo({ tracing: { picture, shape, x, y, size, turn, stretch } }: { tracing: Tracing }) {
  const height = size * shape;
  return (
    <image
      href={picture}
      x={-size / 2}
      y={-height / 2}
      width={size}
      height={height}
      transform={`translate(${x} ${y}) scale(1 ${stretch}) rotate(${turn})`}
    />
  );
}

const SLIDERS = [
  { key: "size", label: "Size", min: 200, max: 1000, step: 1 },
  { key: "stretch", label: "Height", min: 0.7, max: 1.4, step: 0.005 },
] as const;

export function PhotoSliders({
  tracing,
  onChange,
}: {
  tracing: Tracing;
  onChange: (tracing: Tracing) => void;
}) {
  // A button turns it in twelfths, as a board's hexes may lie either way, and the slider does the rest.
  const twelfths = 30 * Math.round(tracing.turn / 30);
  return (
    <div class="sliders">
      {SLIDERS.map(({ key, label, ...range }) => (
        <label key={key}>
          {label}
          <input
            type="range"
            {...range}
            value={tracing[key]}
            onInput={({ currentTarget }) => onChange({ ...tracing, [key]: currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      <label>
        Tilt
        <input
          type="range"
          min={-14.8}
          max={14.8}
          step={0.2}
          value={tracing.turn - twelfths}
          onInput={({ currentTarget }) =>
            onChange({ ...tracing, turn: twelfths + currentTarget.valueAsNumber })
          }
        />
      </label>
    </div>
  );
}
