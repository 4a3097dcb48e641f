/** The sheet of hexes. One finger draws on it; two, or the wheel, move it. */
import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hex } from "../../../generated/bebop";
import { Button } from "../../../ui/controls/Button";
import { area, bounds, centre, hexagon, type Point, place, RADIUS, towards } from "../board/hexes";
import { ALL_HEXES, hexAt, type Painted } from "./map";
import { inkOf, REGION_INKS } from "./Picture";

const PAPER = area(ALL_HEXES);
const SHEET = bounds(ALL_HEXES);
const FACE = hexagon(RADIUS - 1);
/** What is in sight of an empty sheet. */
const ROOM_TO_DRAW = [hexAt(0, 0), hexAt(11, 10)];
const KINDS = { normal: "normal hex", stage: "stage space", vip: "VIP hex" };

export interface Pen {
  down(at: Point): void;
  move(from: Point, to: Point): void;
  /** Cancelled, when a second finger shows that the first did not mean to draw. */
  up(cancelled: boolean): void;
  /** One of two fingers has moved. Without this, two fingers move the sheet. */
  pinch?(still: Point, from: Point, to: Point): void;
}

interface Props {
  hexes: Painted[];
  /** The ids of those that the problem is about. */
  faulty: string[];
  /** Without one, one finger moves the sheet too. */
  pen: Pen | null;
  /** What lies under the hexes, which are then see-through. */
  children?: ComponentChildren;
}

export function Canvas({ hexes, faulty, pen, children }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const sheet = useRef<SVGGElement>(null);
  const latestPen = useRef(pen);
  latestPen.current = pen;
  const [zooming] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([0.3, 3])
      .filter(
        (event) =>
          event.type === "wheel" ||
          (event.touches?.length > 1 && !latestPen.current?.pinch) ||
          (!latestPen.current && !event.button),
      )
      .on("zoom", ({ transform }: { transform: ZoomTransform }) => {
        sheet.current?.setAttribute("transform", String(transform));
        svg.current?.toggleAttribute("data-far", transform.k < 0.66);
      }),
  );
  const withView = (change: (view: ReturnType<typeof select<SVGSVGElement, unknown>>) => void) =>
    svg.current && change(select(svg.current));

  function fit() {
    const pane = svg.current?.getBoundingClientRect();
    if (!pane) return;
    const { x, y, width, height } = bounds([...hexes, ...ROOM_TO_DRAW]);
    const scale = Math.min(pane.width / width, pane.height / height);
    const spare = (pane.width / scale - width) / 2;
    withView((view) => zooming.transform(view, zoomIdentity.scale(scale).translate(spare - x, -y)));
  }
  useLayoutEffect(() => {
    const { x, y, width, height } = SHEET;
    zooming.translateExtent([
      [x - 600, y - 120],
      [x + width + 600, y + height + 120],
    ]);
    withView((view) => view.call(zooming).on("dblclick.zoom", null));
    fit();
  }, []);

  const fingers = useRef(new Map<number, Point>());
  const drawing = useRef(false);
  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const pane = svg.current as SVGSVGElement;
    const { left, top } = pane.getBoundingClientRect();
    const [x, y] = zoomTransform(pane).invert([clientX - left, clientY - top]);
    return { x, y };
  }
  function lift({ pointerId }: PointerEvent, cancelled: boolean) {
    fingers.current.delete(pointerId);
    if (drawing.current) pen?.up(cancelled);
    drawing.current = false;
  }
  function press(event: PointerEvent) {
    if (!pen || event.button) return;
    if (event.isPrimary) fingers.current.clear();
    else lift(event, true);
    svg.current?.setPointerCapture(event.pointerId);
    fingers.current.set(event.pointerId, pointOf(event));
    drawing.current = event.isPrimary;
    if (drawing.current) pen.down(pointOf(event));
  }
  function drag(event: PointerEvent) {
    const [from, to] = [fingers.current.get(event.pointerId), pointOf(event)];
    if (!from) return;
    const [, still] = [...fingers.current].find(([id]) => id !== event.pointerId) ?? [];
    fingers.current.set(event.pointerId, to);
    if (still) pen?.pinch?.(still, from, to);
    else if (drawing.current) pen?.move(from, to);
  }

  const [cursor, setCursor] = useState<Hex>(hexAt(0, 0));
  function onKey(event: KeyboardEvent) {
    const next = towards(ALL_HEXES, cursor, event.key);
    if (next) {
      setCursor(next);
      withView((view) => zooming.translateTo(view, centre(next).x, centre(next).y));
    } else if (event.key === " " || event.key === "Enter") {
      pen?.down(centre(cursor));
      pen?.up(false);
    } else return;
    event.preventDefault();
  }
  const here = hexes.find(({ id }) => id === cursor.id);

  return (
    <div class="canvas always-dark">
      <svg
        ref={svg}
        class={children ? "traced" : undefined}
        role="application"
        aria-label="The board. Arrow keys move from hex to hex, and Space paints."
        tabindex={0}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={(event) => lift(event, false)}
        onPointerCancel={(event) => lift(event, true)}
        onKeyDown={onKey}
        // Or a quick stroke counts as a fling, and the next tap only stops that.
        onTouchMove={(event) => event.preventDefault()}
        onWheel={(event) => event.preventDefault()}
      >
        <g ref={sheet}>
          {children}
          <path class="paper" d={PAPER} />
          {hexes.map((hex) => (
            <g key={hex.id} class={`painted ${hex.kind}`} data-hex={hex.id} transform={place(hex)}>
              <path d={FACE} fill={inkOf(hex)} stroke={REGION_INKS[hex.players]} />
              <text y="6.5">
                {{ normal: "", stage: "S", vip: "V" }[hex.kind]}
                {hex.players}
              </text>
            </g>
          ))}
          <path class="at-fault" d={area(hexes.filter(({ id }) => faulty.includes(id)))} />
          <path class="cursor" d={area([cursor])} />
        </g>
      </svg>
      <p class="unseen" aria-live="polite">
        {cursor.id}, {here ? `${KINDS[here.kind]}, from ${here.players} players` : "no hex"}
      </p>
      <div class="zoom">
        <Button icon="plus" label="Zoom in" onClick={() => withView((view) => zooming.scaleBy(view, 1.35))} />
        <Button
          icon="minus"
          label="Zoom out"
          onClick={() => withView((view) => zooming.scaleBy(view, 1 / 1.35))}
        />
      </div>
    </div>
  );
}
