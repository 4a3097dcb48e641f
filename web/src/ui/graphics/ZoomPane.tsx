import "./zoom.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Point {
  x: number;
  y: number;
}

/** How far in, and how far the middle of the pane is from that of the drawing, in the drawing's units. */
interface Camera extends Point {
  zoom: number;
}

const WHOLE: Camera = { x: 0, y: 0, zoom: 1 };
const CLOSEST = 3.5;
const ONE_TAP = 1.8;
/** The width of a fingertip, in pixels. */
const TOUCH = 47;
/** A finger that moves fewer pixels than this is tapping. */
const SLOP = 8;

const within = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));
const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

/** Where one or two fingers are centred, and how far apart they are. */
function grip([a, b = a]: Point[]) {
  if (!a || !b) return { x: 0, y: 0, span: 0 };
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}

interface Props {
  box: Box;
  label: string;
  /** The width of what is tapped, in the drawing's units. */
  target: number;
  /** A point that a finger has just chosen. While there is one, the pane comes close enough to choose again with ease. */
  closeUp?: Point;
  children: ComponentChildren;
}

/** An SVG drawing that fits its space, and can be pinched, wheeled and dragged. */
export function ZoomPane({ box, label, target, closeUp, children }: Props) {
  const [camera, setCamera] = useState(WHOLE);
  const svg = useRef<SVGSVGElement>(null);
  const fingers = useRef(new Map<number, Point>()).current;
  const dragged = useRef(false);
  const touched = useRef<Point | null>(null);

  /** The zoom at which a target is as wide as a fingertip. */
  function fingerZoom() {
    const pane = svg.current?.getBoundingClientRect();
    return pane ? TOUCH / (target * Math.min(pane.width / box.width, pane.height / box.height)) : 1;
  }

  useLayoutEffect(() => {
    const finger = touched.current;
    touched.current = null;
    if (!closeUp || !finger || camera.zoom > 1 || fingerZoom() <= 1) return;
    move(finger, finger, fingerZoom());
    return () => setCamera(WHOLE);
  }, [!closeUp]);

  /** Scales the drawing, and brings what lay under one point of the screen under another. */
  function move(from: Point, to: Point, factor = 1) {
    const pane = svg.current?.getBoundingClientRect();
    if (!pane) return;
    const fit = Math.min(pane.width / box.width, pane.height / box.height);
    setCamera((now) => {
      const zoom = within(now.zoom * factor, 1, CLOSEST);
      const along = (axis: "x" | "y", size: "width" | "height") => {
        const middle = pane[axis] + pane[size] / 2;
        const held = now[axis] + (from[axis] - middle) / (fit * now.zoom);
        const slack = Math.max(0, box[size] - pane[size] / (fit * zoom)) / 2;
        return within(held - (to[axis] - middle) / (fit * zoom), -slack, slack);
      };
      return { x: along("x", "width"), y: along("y", "height"), zoom };
    });
  }

  function drag(event: PointerEvent) {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    if (!event.buttons) return lift(event);
    const travel = Math.hypot(event.clientX - last.x, event.clientY - last.y);
    if (!dragged.current && fingers.size === 1 && travel < SLOP) return;
    dragged.current = true;
    svg.current?.setPointerCapture(event.pointerId);
    const from = grip([...fingers.values()]);
    fingers.set(event.pointerId, pointOf(event));
    const to = grip([...fingers.values()]);
    move(from, to, from.span && to.span ? to.span / from.span : 1);
  }

  function lift(event: PointerEvent) {
    fingers.delete(event.pointerId);
  }

  /** Keeps what the keyboard is on in sight. */
  function follow({ target }: FocusEvent) {
    const pane = svg.current?.getBoundingClientRect();
    if (!pane || !(target instanceof SVGElement) || !target.matches(":focus-visible")) return;
    const part = target.getBoundingClientRect();
    move(part, {
      x: within(part.x, pane.left, pane.right - part.width),
      y: within(part.y, pane.top, pane.bottom - part.height),
    });
  }

  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const transform = `translate(${x}px, ${y}px) scale(${camera.zoom}) translate(${-x - camera.x}px, ${-y - camera.y}px)`;
  const close = camera.zoom > 1;
  return (
    <div class="zoom-pane" onFocusIn={follow}>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
      <svg
        ref={svg}
        role="group"
        aria-label={label}
        viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
        onPointerDown={(event) => {
          if (event.isPrimary) fingers.clear();
          dragged.current = fingers.size > 0;
          fingers.set(event.pointerId, pointOf(event));
          touched.current = event.pointerType === "touch" ? pointOf(event) : null;
        }}
        onPointerMove={drag}
        // Or else Chrome starts an unseen fling, and spends the next tap on stopping it.
        onTouchMove={(event) => dragged.current && event.preventDefault()}
        onPointerUp={lift}
        onPointerCancel={lift}
        onClickCapture={(event) => dragged.current && event.detail > 0 && event.stopPropagation()}
        onWheel={(event) => {
          event.preventDefault();
          // A pinch on a trackpad comes as small turns of the wheel, with Ctrl.
          const turn = within(event.deltaY * (event.ctrlKey ? 5 : 1), -120, 120);
          move(pointOf(event), pointOf(event), Math.exp(-turn / 500));
        }}
      >
        <g style={{ transform, transition: dragged.current ? "none" : undefined }}>{children}</g>
      </svg>
      <Button
        label={close ? "Zoom out" : "Zoom in"}
        onClick={() => setCamera(close ? WHOLE : { ...WHOLE, zoom: within(fingerZoom(), ONE_TAP, CLOSEST) })}
      >
        <svg class="icon drawn" viewBox="0 0 24 24" aria-hidden="true">
          <path d={`M10 3a7 7 0 1 0 .01 0M15.5 15.5 21 21M7 10h6${close ? "" : "M10 7v6"}`} />
        </svg>
      </Button>
    </div>
  );
}
