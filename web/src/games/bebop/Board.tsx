import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Placed } from "../../generated/bebop";
import { classes } from "../../ui/text";
import { ZoomPane } from "../../ui/ZoomPane";
import { bookingLabel, Cell, hexLabel, tokenOn } from "./Cell";
import type { Plan } from "./draft";
import { area, bounds, centre, hexagon, place, RADIUS, towards, WIDTH } from "./hexes";
import { Marks } from "./Marks";
import { Musician } from "./Musician";
import { news } from "./news";
import type { Spotlight } from "./spotlight";
import type { Props } from "./types";

const RING = hexagon(RADIUS - 2.5);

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
  const settled = useMemo(() => {
    const fresh = news(play).hexes;
    return all.map((hex) => {
      const token = tokenOn(play, hex.id);
      const cell = <Cell play={play} hex={hex} token={token} placed={view.placed[hex.id]} />;
      return { hex, token, cell, words: hexLabel(play, hex), fresh: fresh.has(hex.id) };
    });
  }, [view, play.seats]);

  function drafted(hex: string): Placed | undefined {
    if (hex !== plan.hex || view.seat === null) return undefined;
    if (plan.tile) return { owner: view.seat, tile: plan.tile, die: null };
    return plan.face && { owner: view.seat, tile: "basic", die: plan.face };
  }

  function press(event: KeyboardEvent) {
    const hex = components.hexes[(event.target as SVGElement).dataset.hex ?? ""];
    const next = hex && towards(all, hex, event.key);
    if (hex && (event.key === "Enter" || event.key === " ")) onHex(hex.id);
    else if (next) document.querySelector<SVGElement>(`[data-hex="${next.id}"]`)?.focus();
    else return;
    event.preventDefault();
  }

  const claiming = plan.tile && !play.suggested ? components.hexes[plan.hex ?? ""] : undefined;
  return (
    <section class="grounds">
      <h2 class="venue">
        <small aria-hidden="true">Jazz festival</small> {components.title}
      </h2>
      {components.features.map((feature) => (
        <Musician key={feature} feature={feature} />
      ))}
      <ZoomPane
        box={box}
        target={WIDTH}
        closeUp={claiming && centre(claiming)}
        label="The board. Arrow keys move from hex to hex."
      >
        <pattern id="bebop-planks" width="40" height="6" patternUnits="userSpaceOnUse">
          <path d="M0 0h40v6H0z" fill="#9a5a2e" />
          <path d="M0 0h40v.8H0z" fill="#5e3018" />
        </pattern>
        <path class="lawn" d={lawn} />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: keys come up from the hexes */}
        <g onKeyDown={press}>
          {settled.map(({ hex, token, cell, words, fresh }) => {
            const option = plan.options.find((each) => each.hex === hex.id);
            const lit = plan.lit.includes(hex.id);
            const label = [
              words,
              lit && "can be claimed",
              option && bookingLabel(play, option),
              fresh && "new",
            ];
            const [draft, playing] = [drafted(hex.id), spotlight.band?.tokens[hex.id]];
            const done =
              hex.kind === "stage" &&
              !token &&
              !spotlight.stages.includes(hex.id) &&
              !spotlight.band?.spaces.includes(hex.id);
            const hinted = play.suggested?.some(
              (it) => ("hex" in it && it.hex === hex.id) || ("stage" in it && it.stage === hex.id),
            );
            return (
              // biome-ignore lint/a11y/useSemanticElements: a drawing has no button element
              <g
                key={hex.id}
                class={classes(
                  "hex",
                  hex.kind,
                  done && "done",
                  lit && "lit",
                  hex.id === spotlight.band?.solo && "solo",
                )}
                data-hex={hex.id}
                data-suggested={hinted || undefined}
                transform={place(hex)}
                role="button"
                tabindex={hex.id === cursor ? 0 : -1}
                aria-label={label.filter(Boolean).join(", ")}
                aria-pressed={hex.id === plan.hex}
                onClick={() => onHex(hex.id)}
                onFocus={() => setCursor(hex.id)}
              >
                {draft || playing ? <Cell play={play} hex={hex} token={playing} placed={draft} /> : cell}
                <path class="ring" d={RING} />
              </g>
            );
          })}
        </g>
        <Marks {...props} cursor={cursor} />
      </ZoomPane>
      {children}
    </section>
  );
}
