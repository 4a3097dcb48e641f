import "./zoom.css";
import { pointer, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const MAX_ZOOM = 3.5;
const BUTTON_ZOOM = 1.8;
const FINGERTIP_PX = 47;
/** A mouse that moves less than this between press and release has clicked. */
const CLICK_DISTANCE_PX = 8;

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** Screen pixels for each unit of the drawing, before zooming. */
const pixelsPerUnit = (svg: SVGSVGElement) => svg.getScreenCTM()?.a ?? 1;

/** The pane's corners in the drawing's units. It is wider or taller than the drawing, which it centres. */
function paneExtent(this: SVGSVGElement): [[number, number], [number, number]] {
  const { left, top, right, bottom } = this.getBoundingClientRect();
  return [pointer({ clientX: left, clientY: top }, this), pointer({ clientX: right, clientY: bottom }, this)];
}

interface Props {
  box: Box;
  label: string;
  /** The width of what is tapped, in the drawing's units. */
  target: number;
  /** While a choice made by touch is open, the pane zooms in until a target is as wide as a fingertip. */
  choosing: boolean;
  children: ComponentChildren;
}

/** An SVG drawing that fits its space, and can be pinched, wheeled and dragged. */
export function ZoomPane({ box, label, target, choosing, children }: Props) {
  const [camera, setCamera] = useState({ transform: zoomIdentity, dragged: false });
  const [behaviour] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([1, MAX_ZOOM])
      .extent(paneExtent)
      .clickDistance(CLICK_DISTANCE_PX)
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) =>
        setCamera({ transform, dragged: /move$/.test(sourceEvent?.type ?? "") }),
      ),
  );
  const svgRef = useRef<SVGSVGElement>(null);
  const lastTouch = useRef<PointerEvent | null>(null);
  const svg = () => svgRef.current as SVGSVGElement;
  const { x, y, k } = camera.transform;
  const zoomed = k > 1;

  const fingertipZoom = () => FINGERTIP_PX / (target * pixelsPerUnit(svg()));
  const zoomOut = () => svgRef.current && behaviour.transform(select(svgRef.current), zoomIdentity);
  const zoomIn = () => behaviour.scaleTo(select(svg()), Math.max(BUTTON_ZOOM, fingertipZoom()));

  useLayoutEffect(() => {
    behaviour.translateExtent([
      [box.x, box.y],
      [box.x + box.width, box.y + box.height],
    ]);
    // Two quick taps are two choices, and must not zoom.
    select(svg()).call(behaviour).on("dblclick.zoom", null);
  }, [box]);

  useLayoutEffect(() => {
    const touch = lastTouch.current;
    lastTouch.current = null;
    if (!choosing || !touch || zoomed || fingertipZoom() <= 1) return;
    behaviour.scaleTo(select(svg()), fingertipZoom(), pointer(touch, svg()));
    return zoomOut;
  }, [choosing]);

  /** d3-zoom has no keyboard support, so the pane pans to whatever the keyboard has focused. */
  function showFocused({ target }: FocusEvent) {
    if (!(target instanceof SVGElement) || !target.matches(":focus-visible")) return;
    const [pane, part] = [svg().getBoundingClientRect(), target.getBoundingClientRect()];
    const scale = k * pixelsPerUnit(svg());
    behaviour.translateBy(
      select(svg()),
      (clamp(part.x, pane.left, pane.right - part.width) - part.x) / scale,
      (clamp(part.y, pane.top, pane.bottom - part.height) - part.y) / scale,
    );
  }

  // CSS animates the other changes, so that it can honour reduced motion.
  const transition = camera.dragged ? "none" : undefined;
  return (
    <div class="zoom-pane" onFocusIn={showFocused}>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
      <svg
        ref={svgRef}
        role="group"
        aria-label={label}
        viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
        onPointerDown={(event) => {
          lastTouch.current = event.pointerType === "touch" ? event : null;
        }}
        // At its limits d3-zoom lets the wheel through, and a trackpad's pinch would zoom the whole page.
        onWheel={(event) => event.preventDefault()}
      >
        <g style={{ transform: `translate(${x}px, ${y}px) scale(${k})`, transition }}>{children}</g>
      </svg>
      <Button label={zoomed ? "Zoom out" : "Zoom in"} onClick={zoomed ? zoomOut : zoomIn}>
        <svg class="icon drawn" viewBox="0 0 24 24" aria-hidden="true">
          <path d={`M10 3a7 7 0 1 0 .01 0M15.5 15.5 21 21M7 10h6${zoomed ? "" : "M10 7v6"}`} />
        </svg>
      </Button>
    </div>
  );
}
