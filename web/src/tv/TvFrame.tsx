import { useState } from "preact/hooks";
import { useListener } from "../ui/hooks/useListener";

const [WIDTH, HEIGHT] = [1280, 720];

/** The table at a laptop's size, scaled to fill the screen. The iframe makes media queries see that size. */
export function TvFrame({ place }: { place: string[] }) {
  const [size, setSize] = useState([innerWidth, innerHeight] as const);
  useListener(window, "resize", () => setSize([innerWidth, innerHeight]));
  const scale = Math.min(size[0] / WIDTH, size[1] / HEIGHT);
  return (
    <iframe
      class="tv"
      title="The table"
      src={`./?screen#/screen/${place.map(encodeURIComponent).join("/")}`}
      style={{ width: `${size[0] / scale}px`, height: `${size[1] / scale}px`, scale: String(scale) }}
    />
  );
}
