import "./crop.css";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../../ui/controls/Button";
import { Sheet } from "../../../../ui/overlays/Sheet";
import type { Box, Photo } from "../../../../ui/photo";

const MAX_ZOOM = 4;

interface Props {
  photo: Photo;
  /** The width of the card's picture over its height. */
  aspect: number;
  /** With no box for the whole photo. */
  onCrop: (crop?: Box) => void;
  onClose: () => void;
}

/** The photo is dragged and pinched behind a frame. The sliders do the same for a keyboard. */
export function CropSheet({ photo, aspect, onCrop, onClose }: Props) {
  const frameWidth = Math.min(photo.width, photo.height * aspect);
  const frameHeight = frameWidth / aspect;
  const [{ x, y, k }, setTransform] = useState(zoomIdentity);
  const [behaviour] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([1, MAX_ZOOM])
      .translateExtent([
        [0, 0],
        [photo.width, photo.height],
      ])
      .on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(transform)),
  );
  const svg = useRef<SVGSVGElement>(null);
  const frame = () => select(svg.current as SVGSVGElement);
  const crop = { x: -x / k, y: -y / k, width: frameWidth / k, height: frameHeight / k };
  const centreOn = (box: Box) =>
    behaviour.translateTo(frame(), box.x + box.width / 2, box.y + box.height / 2);

  useLayoutEffect(() => {
    frame().call(behaviour).on("dblclick.zoom", null);
    behaviour.scaleTo(frame(), frameWidth / (photo.crop?.width ?? frameWidth));
    centreOn(photo.crop ?? { x: 0, y: 0, width: photo.width, height: photo.height });
  }, []);

  const pan = (label: string, axis: "x" | "y", room: number) => (
    <Slider
      label={label}
      share={room < 1 ? null : crop[axis] / room}
      onShare={(share) => centreOn({ ...crop, [axis]: share * room })}
    />
  );
  return (
    <Sheet title="Crop the photo" class="crop" onClose={onClose}>
      <svg
        ref={svg}
        role="img"
        aria-label="The part of the photo that goes on the card"
        viewBox={`0 0 ${frameWidth} ${frameHeight}`}
        style={{ "--aspect": aspect }}
        onWheel={(event) => event.preventDefault()}
      >
        <image
          href={photo.whole}
          width={photo.width}
          height={photo.height}
          transform={`translate(${x} ${y}) scale(${k})`}
        />
      </svg>
      <p class="small muted">Drag and pinch the photo, or use the sliders.</p>
      <div>
        <Slider
          label="Zoom"
          share={(k - 1) / (MAX_ZOOM - 1)}
          onShare={(share) => behaviour.scaleTo(frame(), 1 + share * (MAX_ZOOM - 1))}
        />
        {pan("Left to right", "x", photo.width - crop.width)}
        {pan("Top to bottom", "y", photo.height - crop.height)}
      </div>
      <div class="action-bar">
        <Button onClick={onClose}>Cancel</Button>
        {photo.crop && <Button onClick={() => onCrop()}>Undo the crop</Button>}
        <Button kind="primary" onClick={() => onCrop(crop)}>
          Use this crop
        </Button>
      </div>
    </Sheet>
  );
}

/** From 0 to 1, or null if there is nowhere to go. */
function Slider(props: { label: string; share: number | null; onShare: (share: number) => void }) {
  return (
    <label class="row">
      <span>{props.label}</span>
      <input
        class="grow"
        type="range"
        step={2}
        disabled={props.share === null}
        value={100 * (props.share ?? 0.5)}
        onInput={(event) => props.onShare(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  );
}
