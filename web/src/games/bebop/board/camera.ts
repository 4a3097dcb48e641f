import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { type Box, type Point, RADIUS, WIDTH } from "./hexes";

/** From one hex to the next: the least for a finger, which leaves 44 px inside the lines, and for a mouse. */
const [FINGER_PX, MOUSE_PX] = [47, 30];
const MOST_PX = 150;
/** A mouse that moves less than this between press and release has clicked. */
const CLICK_DISTANCE_PX = 8;
/** The view stays still for this long after a touch, in case another follows. */
const STILL_MS = 600;
const PAN_MS = 350;
/** The corner that the button over the board takes. */
const BUTTON = { width: 66, height: 78 };

const byFinger = matchMedia("(pointer: coarse), (max-width: 799px)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export interface Shot {
  /** The part of the board that is in sight, in the board's units. */
  seen: Box;
  whole: boolean;
  /** Whether the whole board leaves the hexes smaller than a fingertip. */
  crowded: boolean;
  /** Whether the hexes are too small for their names. */
  far: boolean;
}

/** Pans and zooms the board in its pane. It moves the drawing itself, so that a drag renders nothing. */
export class Camera {
  private readonly behaviour = zoom<HTMLElement, unknown>().clickDistance(CLICK_DISTANCE_PX);
  private readonly observer = new ResizeObserver(() => this.resized());
  private at = zoomIdentity;
  private frame: DOMRect;
  /** Pixels for each unit, or "whole". Until the player chooses, it follows from the pane's size. */
  private scale?: number | "whole";
  private wanted: Point[] = [];
  private needed: "all of it" | "a part" = "all of it";
  private readonly fingers = new Set<number>();
  private resting?: ReturnType<typeof setTimeout>;
  private overdue = false;
  private readonly listening = new AbortController();

  constructor(
    private readonly pane: HTMLElement,
    private readonly drawing: SVGSVGElement,
    private readonly box: Box,
    private readonly onShot: (shot: Shot) => void,
  ) {
    this.frame = pane.getBoundingClientRect();
    this.behaviour.constrain((dragged) => this.constrained(dragged)).on("zoom", (event) => this.moved(event));
    // Two quick taps are two choices, and must not zoom.
    select(pane).call(this.behaviour).on("dblclick.zoom", null);
    const options = { capture: true, signal: this.listening.signal };
    pane.addEventListener("pointerdown", (event) => this.touched(event), options);
    for (const type of ["pointerup", "pointercancel"] as const)
      addEventListener(type, (event) => this.lifted(event), options);
    this.observer.observe(pane);
    this.aim(false);
  }

  dispose(): void {
    this.observer.disconnect();
    this.listening.abort();
    clearTimeout(this.resting);
    select(this.pane).on(".zoom", null);
  }

  /** Brings the first hex into sight, with as many of the others as fit, once no finger is on the board. */
  show(hexes: Point[]): void {
    [this.wanted, this.needed] = [hexes, "all of it"];
    this.settle();
  }

  /** The same at once, for the keyboard and the first drawing. */
  jumpTo(hexes: Point[]): void {
    [this.wanted, this.needed] = [hexes, "all of it"];
    this.aim(false);
  }

  /** Leaves the view alone, unless the pane shrinks and hides this hex. */
  keep(hex: Point): void {
    [this.wanted, this.needed, this.overdue] = [[hex], "a part", false];
  }

  toggle(): void {
    this.scale = this.at.k > this.fit ? "whole" : FINGER_PX / WIDTH;
    this.needed = "all of it";
    this.aim(false);
  }

  private get fit(): number {
    return Math.min(this.frame.width / this.box.width, this.frame.height / this.box.height);
  }

  private get least(): number {
    return (byFinger.matches ? FINGER_PX : MOUSE_PX) / WIDTH;
  }

  private touched({ pointerId, button }: PointerEvent): void {
    // The release of another mouse button may go to a menu.
    if (button) return;
    this.fingers.add(pointerId);
    const [pan] = this.drawing.getAnimations();
    if (!pan) return;
    const { e, f } = new DOMMatrix(getComputedStyle(this.drawing).transform);
    pan.cancel();
    this.set(zoomIdentity.translate(e, f).scale(this.at.k));
  }

  private lifted({ pointerId }: PointerEvent): void {
    if (!this.fingers.delete(pointerId)) return;
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.resting = undefined;
      if (this.overdue) this.settle();
    }, STILL_MS);
  }

  private resized(): void {
    const [before, now] = [this.frame, this.pane.getBoundingClientRect()];
    if (before.width === now.width && before.height === now.height) return;
    this.frame = now;
    // A band above has grown or shrunk, and the hexes stay where they are on the screen.
    this.set(this.at.translate(0, (before.top - now.top) / this.at.k));
    this.settle();
  }

  private settle(): void {
    this.overdue = this.fingers.size > 0 || this.resting !== undefined;
    if (!this.overdue) this.aim(true);
  }

  private aim(animated: boolean): void {
    const { fit, at: from } = this;
    if (!(fit > 0)) return;
    const scale = this.scale ?? (fit < this.least ? FINGER_PX / WIDTH : "whole");
    const k = scale === "whole" ? fit : Math.max(fit, scale);
    const stay = k === from.k ? this.constrained(from) : undefined;
    const to = k > fit ? this.framing(k, stay) : this.centredOn([], k);
    this.set(to);
    if (!animated || reducedMotion.matches || k !== from.k || (to.x === from.x && to.y === from.y)) return;
    // A frame later, so that a flying piece is aimed at where its hex will be.
    requestAnimationFrame(() =>
      this.drawing.animate([{ transform: shift(from), offset: 0 }], {
        duration: PAN_MS,
        easing: "ease-in-out",
      }),
    );
  }

  /** A view of the first wanted hex and as many others as fit. It is `stay` if that is as good. */
  private framing(k: number, stay?: ZoomTransform): ZoomTransform {
    const group = this.wanted.slice(0, 1);
    for (const hex of this.wanted.slice(1)) {
      if (this.seesAll(this.centredOn([...group, hex], k), [...group, hex])) group.push(hex);
    }
    return stay && this.seesAll(stay, group) ? stay : this.centredOn(group, k);
  }

  private centredOn(hexes: Point[], k: number): ZoomTransform {
    const { box, frame } = this;
    const { x, y } = middleOf(hexes.length ? hexes : [box, { x: box.x + box.width, y: box.y + box.height }]);
    const view = zoomIdentity
      .translate(frame.width / 2, frame.height / 2)
      .scale(k)
      .translate(box.x - x, box.y - y);
    const snug = this.constrained(view, 0);
    return this.seesAll(snug, hexes) ? snug : this.constrained(view);
  }

  /** Close up, there are `spare` pixels below the board, so that it can be pulled clear of the button. */
  private constrained(to: ZoomTransform, spare = to.k > this.fit ? BUTTON.height : 0): ZoomTransform {
    const { box, frame } = this;
    return within(to, extent(frame.width, frame.height), extent(box.width, box.height + spare / to.k));
  }

  private seesAll(view: ZoomTransform, hexes: Point[]): boolean {
    return hexes.every((hex) => this.sees(view, hex));
  }

  private sees(view: ZoomTransform, hex: Point): boolean {
    const [x, y] = view.apply([hex.x - this.box.x, hex.y - this.box.y]);
    const reach = (this.needed === "a part" ? -RADIUS / 2 : RADIUS) * view.k;
    const [right, below] = [this.frame.width - x - reach, this.frame.height - y - reach];
    return (
      Math.min(x - reach, y - reach, right, below) >= 0 && (right > BUTTON.width || below > BUTTON.height)
    );
  }

  private set(to: ZoomTransform): void {
    this.behaviour.scaleExtent([this.fit, Math.max(this.fit, MOST_PX / WIDTH)]);
    this.behaviour.transform(select(this.pane), to);
  }

  private moved({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>): void {
    const { x, y, k } = transform;
    const { box, frame, fit } = this;
    if (sourceEvent && this.fingers.size + Number(sourceEvent.type === "wheel") > 0) {
      if (k !== this.at.k) this.scale = k > fit ? k : "whole";
      if (!this.overdue) this.wanted = [];
    }
    this.at = transform;
    // Sized rather than scaled, so that it stays sharp while a pan only moves its layer.
    Object.assign(this.drawing.style, {
      width: `${box.width * k}px`,
      height: `${box.height * k}px`,
      transform: shift(transform),
    });
    this.onShot({
      seen: { x: box.x - x / k, y: box.y - y / k, width: frame.width / k, height: frame.height / k },
      whole: k <= fit,
      crowded: fit < FINGER_PX / WIDTH,
      far: k < this.least,
    });
  }
}

const within = zoom().constrain();
const extent = (width: number, height: number): [[number, number], [number, number]] => [
  [0, 0],
  [width, height],
];
const shift = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;

function middleOf(points: Point[]): Point {
  const between = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  return { x: between(points.map(({ x }) => x)), y: between(points.map(({ y }) => y)) };
}
