/**
 * Cards and dice fly from place to place. Mark each with `data-piece="NAME"`: when that name turns up on
 * another element, a copy flies there. The real one is in its new place at once, and takes taps throughout.
 */
import "./flights.css";
import { options } from "preact";
import { ancestorsOf, cardBack, clonePiece } from "./clonePiece";

/** A move whose start or end is not on show. Places are marked `data-place="NAME"`. */
export interface Flight {
  /** Without one, or if it is on show neither before nor after, a card flies face down. */
  piece?: string;
  /** By default, where the piece was. */
  from?: string;
  /** By default, where the piece now is. */
  to?: string;
}

interface Snapshot {
  element: Element;
  rect: DOMRect;
  ancestors: Element[];
  /** For a shape in a drawing. */
  box: DOMRect | null;
}

type Scene = Map<string, Snapshot>;

const FLIGHT_MS = 420;
const APART_MS = 70;
const MOST_AT_ONCE = 14;
const BACK = { width: 44, height: 60 };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let asked: Flight[] = [];

/** Call it while rendering: the flights start once the page shows their outcome. */
export function fly(...flights: Flight[]): void {
  if (!reducedMotion.matches) asked.push(...flights);
}

const marked = (kind: "piece" | "place") => [
  ...document.querySelectorAll(`.table-page [data-${kind}]:not(dialog *)`),
];

function snapshotAll(kind: "piece" | "place", elements = marked(kind)): Scene {
  const scene: Scene = new Map();
  const lineage = new Map<Element | null, Element[]>();
  for (const element of elements) {
    const [name, rect] = [element.getAttribute(`data-${kind}`) ?? "", element.getBoundingClientRect()];
    if (!rect.width || scene.has(name)) continue;
    const shape = element instanceof SVGGraphicsElement && element.ownerSVGElement;
    const ancestors = lineage.get(element.parentElement) ?? ancestorsOf(element);
    lineage.set(element.parentElement, ancestors);
    scene.set(name, { element, rect, ancestors, box: shape ? element.getBBox() : null });
  }
  return scene;
}

const middle = ({ x, y, width, height }: DOMRect) => ({ x: x + width / 2, y: y + height / 2 });

function launch({ piece = "", from, to }: Flight, before: Scene, after: Scene, places: Scene, delay: number) {
  const [was, is] = [before.get(piece), after.get(piece)];
  const start = from ? (places.get(from) ?? was) : was;
  const end = to ? (places.get(to) ?? is) : is;
  if (!start || !end) return;
  const [a, b] = [middle(start.rect), middle(end.rect)];
  if (Math.hypot(a.x - b.x, a.y - b.y) < 12) return;

  const model = is ?? was;
  const { width, height } = model?.rect ?? BACK;
  const flight = Object.assign(document.createElement("div"), { className: "flight", inert: true });
  flight.append(model ? clonePiece(model.element, model.ancestors, model.box) : cardBack());
  Object.assign(flight.style, { left: 0, top: 0, width: `${width}px`, height: `${height}px` });
  document.querySelector(".table-page")?.append(flight);

  const at = ({ x, y }: typeof a, scale: number) =>
    `translate(${x - width / 2}px, ${y - height / 2}px) scale(${scale})`;
  const lands = end === is;
  const frames = [
    { transform: at(a, start === was ? start.rect.width / width : 0.8) },
    { opacity: 1, offset: 0.9 },
    { transform: at(b, lands ? 1 : 0.7), opacity: lands ? 1 : 0 },
  ];
  const timing = { duration: FLIGHT_MS, delay, easing: "cubic-bezier(.4, 0, .2, 1)", fill: "both" } as const;
  flight.animate(frames, timing).onfinish = () => flight.remove();
  if (lands) end.element.animate({ opacity: [0, 0] }, FLIGHT_MS + delay);
}

function renderWithFlights(render: () => void): void {
  const table = reducedMotion.matches || document.hidden ? null : document.querySelector(".table-page");
  const [before, oldPlaces] = table ? [snapshotAll("piece"), snapshotAll("place")] : [];
  render();
  const named = asked;
  asked = [];
  if (!before || !oldPlaces || !table?.isConnected) return;
  // Most renders move nothing, and measuring would lay the page out ahead of the frame.
  const pieces = marked("piece");
  const changedHands = (element: Element) =>
    (before.get(element.getAttribute("data-piece") ?? "")?.element ?? element) !== element;
  if (!named.length && !pieces.some(changedHands)) return;
  const after = snapshotAll("piece", pieces);
  const moved = [...after]
    .filter(([piece, { element }]) => before.has(piece) && before.get(piece)?.element !== element)
    .filter(([piece]) => !named.some((flight) => flight.piece === piece))
    .map(([piece]) => ({ piece }));
  const flights = [...moved, ...named].slice(-MOST_AT_ONCE);
  const places = new Map(flights.length ? [...oldPlaces, ...snapshotAll("place")] : []);
  for (const [order, flight] of flights.entries()) launch(flight, before, after, places, order * APART_MS);
}

options.debounceRendering = (render) => queueMicrotask(() => renderWithFlights(render));
