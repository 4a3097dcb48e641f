import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Hex, Placed } from "../../../generated/bebop";
import { ZoomPane } from "../../../ui/graphics/ZoomPane";
import { recentChanges } from "../recentChanges";
import { Musician } from "../scoring/Musician";
import type { Plan } from "../turn/draft";
import type { Props } from "../types";
import { BoardOverlay } from "./BoardOverlay";
import { bookingLabel, HexButton } from "./Cell";
import { area, bounds, towards, WIDTH } from "./hexes";
import type { Spotlight } from "./spotlight";

const hexOf = ({ target }: Event) =>
  (target as Element).closest("[data-hex]")?.getAttribute("data-hex") ?? "";

export interface BoardProps extends Props {
  plan: Plan;
  spotlight: Spotlight;
  onHex: (hex: string) => void;
}

export function Board({ children, ...props }: BoardProps & { children: ComponentChildren }) {
  const { play, plan, spotlight, onHex } = props;
  const { view, components } = play;
  const { all, box, lawn } = useMemo(() => {
    const all = Object.values(components.hexes);
    return { all, box: bounds(all), lawn: area(all) };
  }, [components]);
  const [cursor, setCursor] = useState(all[Math.floor(all.length / 2)]?.id);
  // A tap changes a few hexes at most, so the rest are drawn and worded once for each position.
  const drawn = useMemo(() => new Map<string, ComponentChildren>(), [view, play.seats]);
  const fresh = useMemo(() => recentChanges(play).hexes, [view]);

  function draw(hex: Hex) {
    const { id } = hex;
    const option = plan.options.find((each) => each.hex === id);
    const state = {
      lit: plan.lit.includes(id),
      booking: option && bookingLabel(play, option),
      chosen: id === plan.hex,
      draft: drafted(id),
      band: spotlight.band?.spaces.includes(id) ? spotlight.band : undefined,
      suggested: play.suggested?.some(
        (it) => ("hex" in it && it.hex === id) || ("stage" in it && it.stage === id),
      ),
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
    return plan.face && { owner: view.seat, tile: "basic", die: plan.face };
  }

  function press(event: KeyboardEvent) {
    const hex = components.hexes[hexOf(event)];
    const next = hex && towards(all, hex, event.key);
    if (hex && (event.key === "Enter" || event.key === " ")) onHex(hex.id);
    else if (next) document.querySelector<SVGElement>(`[data-hex="${next.id}"]`)?.focus();
    else return;
    event.preventDefault();
  }

  const claiming = Boolean(plan.tile && plan.hex && !play.suggested);
  return (
    // The listener is here because an SVG element with a focus listener becomes a tab stop.
    <section class="grounds" onFocusIn={(event) => setCursor(hexOf(event) || cursor)}>
      <h2 class="venue">
        <small aria-hidden="true">Jazz festival</small> {components.title}
      </h2>
      {components.features.map((feature) => (
        <Musician key={feature} feature={feature} />
      ))}
      <ZoomPane
        box={box}
        target={WIDTH}
        choosing={claiming}
        label="The board. Arrow keys move from hex to hex."
      >
        <pattern id="bebop-planks" width="40" height="6" patternUnits="userSpaceOnUse">
          <path d="M0 0h40v6H0z" fill="#9a5a2e" />
          <path d="M0 0h40v.8H0z" fill="#5e3018" />
        </pattern>
        <path class="lawn" d={lawn} />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: these come up from the hexes */}
        <g onClick={(event) => onHex(hexOf(event))} onKeyDown={press}>
          {all.map(draw)}
        </g>
        <BoardOverlay {...props} cursor={cursor} />
      </ZoomPane>
      {children}
    </section>
  );
}
