import "./viewport.css";
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "../../../ui/text";
import { openSeats, type Props } from "../types";
import { Camera, type Shot } from "./camera";
import { area, type Box, hexesOf } from "./hexes";
import { COLOURS } from "./pieces";

/** Less than this out of sight, in the board's units, is only the lawn's edge. */
const SLACK = 14;
const SIDES = ["left", "right", "above", "below"] as const;

function hiddenSides(box: Box, seen: Box): string {
  const beyond = {
    left: seen.x - box.x,
    right: box.x + box.width - seen.x - seen.width,
    above: seen.y - box.y,
    below: box.y + box.height - seen.y - seen.height,
  };
  return SIDES.filter((side) => beyond[side] > SLACK).join(" ");
}

interface ViewportProps extends Props {
  box: Box;
  camera: RefObject<Camera | null>;
  children: ComponentChildren;
}

/** The part of the board that is in sight, with arrows towards the rest and a map of the whole. */
export function Viewport({ play, box, camera, children }: ViewportProps) {
  const pane = useRef<HTMLDivElement>(null);
  const drawing = useRef<SVGSVGElement>(null);
  const seenOnMap = useRef<SVGRectElement>(null);
  const [whole, setWhole] = useState(true);
  const [crowded, setCrowded] = useState(false);
  const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;

  useLayoutEffect(() => {
    if (!pane.current || !drawing.current) return;
    camera.current = new Camera(pane.current, drawing.current, box, (shot: Shot) => {
      pane.current?.setAttribute("data-more", hiddenSides(box, shot.seen));
      pane.current?.toggleAttribute("data-far", shot.far);
      for (const [name, value] of Object.entries(shot.seen))
        seenOnMap.current?.setAttribute(name, `${value}`);
      setWhole(shot.whole);
      setCrowded(shot.crowded);
    });
    return () => camera.current?.dispose();
  }, [viewBox]);

  const map = useMemo(() => <BoardMap play={play} />, [play.view]);
  return (
    <>
      {/* At its limits d3-zoom lets the wheel through, and a trackpad's pinch would zoom the whole page. */}
      <div class="viewport" ref={pane} onWheel={(event) => event.preventDefault()}>
        {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
        <svg
          ref={drawing}
          role="group"
          aria-label="The board. Arrow keys move from hex to hex."
          viewBox={viewBox}
        >
          {children}
        </svg>
        {SIDES.map((side) => (
          <i key={side} class={side} />
        ))}
      </div>
      <button
        type="button"
        class={classes("button board-map", whole && "whole")}
        data-part="map"
        hidden={whole && !crowded}
        onClick={() => camera.current?.toggle()}
      >
        <svg viewBox={viewBox} aria-hidden="true">
          {map}
          <rect ref={seenOnMap} />
        </svg>
        {whole ? "Close up" : "See all"}
      </button>
    </>
  );
}

function BoardMap({ play }: Props) {
  const { view, components } = play;
  const all = Object.values(components.hexes);
  return (
    <>
      <path class="grass" d={area(all)} />
      <path fill="#9a5a2e" d={area(all.filter(({ kind }) => kind === "stage"))} />
      {components.colours.map((colour) => (
        <path
          key={colour}
          fill={COLOURS[colour].fill}
          d={area(all.filter(({ id }) => view.placed[id]?.die?.colour === colour))}
        />
      ))}
      <path class="mine" d={area(hexesOf(play, openSeats(play, view.seat)))} />
    </>
  );
}
