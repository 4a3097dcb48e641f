import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Hex, Placed } from "../../../generated/bebop";
import { recentChanges } from "../recentChanges";
import { Musician } from "../scoring/Musician";
import { claims, type Plan } from "../turn/draft";
import type { Props } from "../types";
import { BoardOverlay } from "./BoardOverlay";
import { bookingLabel, HexButton } from "./Cell";
import { area, bounds, centre, hexesOf, towards } from "./hexes";
import { Planks } from "./pieces";
import type { Spotlight } from "./spotlight";
import { useSight } from "./useSight";
import { Viewport } from "./Viewport";

const hexOf = ({ target }: Event) =>
  (target as Element).closest("[data-hex]")?.getAttribute("data-hex") ?? "";

export interface BoardProps extends Props {
  plan: Plan;
  spotlight: Spotlight;
  /** The hex to tap next, for the coach's move. */
  marked?: string;
  onHex: (hex: string) => void;
}

export function Board(props: BoardProps) {
  const { play, plan, spotlight, marked, onHex } = props;
  const { view, components } = play;
  const { all, box, lawn, poster } = useMemo(() => {
    const all = Object.values(components.hexes);
    return { all, box: bounds(all), lawn: area(all), poster: <Poster play={play} /> };
  }, [components]);
  const [cursor, setCursor] = useState(all[Math.floor(all.length / 2)]?.id);
  // A tap changes a few hexes at most, so the rest are drawn and worded once for each position.
  const drawn = useMemo(() => new Map<string, ComponentChildren>(), [view, play.seats]);
  const fresh = useMemo(() => recentChanges(play).hexes, [view]);
  const bootable = useMemo(() => (claims(play).length && play.preview.powers.boot) || [], [view]);
  const { camera, tapped } = useSight(props);
  const touched = useRef("");

  function draw(hex: Hex) {
    const { id } = hex;
    const option = plan.options.find((each) => each.hex === id);
    const state = {
      lit: plan.lit.includes(id),
      bootable: bootable.includes(id),
      booking: option && bookingLabel(play, option),
      chosen: id === plan.hex,
      draft: drafted(id),
      band: spotlight.band?.spaces.includes(id) ? spotlight.band : undefined,
      // While the dock lists my open seats, its button has the mark.
      suggested: id === marked && !(option && !plan.hex),
      cursor: id === cursor,
      fresh: fresh.has(id),
    };
    const key = JSON.stringify([id, state]);
    if (!drawn.has(key)) drawn.set(key, <HexButton key={id} play={play} hex={hex} {...state} />);
    return drawn.get(key);
  }

  function drafted(hex: string): Placed | undefined {
    if (hex !== plan.hex || view.seat === null) return undefined;
    if (plan.tile) return { owner: view.seat, tile: plan.tile, die: null };
    return plan.booking && { owner: view.seat, tile: "basic", die: plan.booking.die };
  }

  function press(event: KeyboardEvent) {
    const hex = components.hexes[hexOf(event)];
    const next = hex && towards(all, hex, event.key);
    if (hex && (event.key === "Enter" || event.key === " ")) onHex(hex.id);
    else if (next) document.querySelector<SVGElement>(`[data-hex="${next.id}"]`)?.focus();
    else return;
    event.preventDefault();
  }

  function tap(event: MouseEvent) {
    tapped.current = hexOf(event);
    onHex(tapped.current);
  }

  /** The keyboard and a screen reader can go to a hex that is out of sight. */
  function follow(event: FocusEvent) {
    const hex = hexOf(event);
    if (hex && hex !== touched.current) camera.current?.jumpTo(hexesOf(play, [hex]).map(centre));
    touched.current = "";
    setCursor(hex || cursor);
  }

  return (
    // The listener is here because an SVG element with a focus listener becomes a tab stop.
    <section
      class="grounds"
      data-band="board"
      data-part="board"
      onFocusIn={follow}
      onPointerDown={(event) => {
        touched.current = hexOf(event);
      }}
    >
      {poster}
      <Viewport play={play} box={box} camera={camera}>
        <Planks />
        <path class="lawn" d={lawn} />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: these come up from the hexes */}
        <g onClick={tap} onKeyDown={press}>
          {all.map(draw)}
        </g>
        <BoardOverlay {...props} cursor={cursor} bootable={bootable} />
      </Viewport>
    </section>
  );
}

export function Poster({ play: { components } }: Props) {
  return (
    <>
      <h2 class="venue">
        <small aria-hidden="true">Jazz festival</small> {components.title}
      </h2>
      {components.features.map((feature) => (
        <Musician key={feature} feature={feature} />
      ))}
    </>
  );
}
