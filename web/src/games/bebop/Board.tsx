import { useState } from "preact/hooks";
import type { Hex, Placed } from "../../generated/bebop";
import { classes } from "../../ui/text";
import { ZoomPane } from "../../ui/ZoomPane";
import { bookingLabel, Cell, hexLabel, tokenOn } from "./Cell";
import type { Plan } from "./draft";
import { area, bounds, centre, hexagon, outline, RADIUS, towards } from "./hexes";
import { news } from "./news";
import { Pennant } from "./pieces";
import type { Spotlight } from "./spotlight";
import type { Props } from "./types";

const RING = hexagon(RADIUS - 2.5);

interface BoardProps extends Props {
  plan: Plan;
  spotlight: Spotlight;
  onHex: (hex: string) => void;
}

export function Board({ play, plan, spotlight, onHex }: BoardProps) {
  const { view, components } = play;
  const all = Object.values(components.hexes);
  const [cursor, setCursor] = useState(all[Math.floor(all.length / 2)]?.id);
  const named = (ids: string[]) => ids.flatMap((id) => components.hexes[id] ?? []);
  const at = (hex: Hex) => `translate(${centre(hex).x} ${centre(hex).y})`;
  const fresh = news(play).hexes;

  function drafted(hex: string): Placed | undefined {
    if (hex !== plan.hex || view.seat === null) return undefined;
    if (plan.tile) return { owner: view.seat, tile: plan.tile, die: null };
    return plan.face && { owner: view.seat, tile: "basic", die: plan.face };
  }

  function press(event: KeyboardEvent, hex: Hex) {
    const next = towards(all, hex, event.key);
    if (event.key === "Enter" || event.key === " ") onHex(hex.id);
    else if (next) document.querySelector<SVGElement>(`[data-hex="${next.id}"]`)?.focus();
    else return;
    event.preventDefault();
  }

  return (
    <section class="grounds">
      <h2 class="venue">{components.title}</h2>
      <ZoomPane box={bounds(all)} label="The board. Arrow keys move from hex to hex.">
        <path class="lawn" d={area(all)} />
        {all.map((hex) => {
          const option = plan.options.find((each) => each.hex === hex.id);
          const lit = plan.lit.includes(hex.id);
          const label = [
            hexLabel(play, hex),
            lit && "can be claimed",
            option && bookingLabel(play, option),
            fresh.has(hex.id) && "new",
          ];
          const token = spotlight.band?.tokens[hex.id] ?? tokenOn(play, hex.id);
          const done = hex.kind === "stage" && !token;
          const solo = hex.id === spotlight.band?.solo;
          const dim = spotlight.only && !spotlight.only.includes(hex.id) && !lit && !option;
          return (
            // biome-ignore lint/a11y/useSemanticElements: a drawing has no button element
            <g
              key={hex.id}
              class={classes("hex", hex.kind, done && "done", lit && "lit", dim && "dim", solo && "solo")}
              data-hex={hex.id}
              transform={at(hex)}
              role="button"
              tabindex={hex.id === cursor ? 0 : -1}
              aria-label={label.filter(Boolean).join(", ")}
              aria-pressed={hex.id === plan.hex}
              onClick={() => onHex(hex.id)}
              onFocus={() => setCursor(hex.id)}
              onKeyDown={(event) => press(event, hex)}
            >
              <Cell play={play} hex={hex} token={token} placed={drafted(hex.id) ?? view.placed[hex.id]} />
              <path class="ring" d={RING} />
            </g>
          );
        })}
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes focus, and the hexes' labels say it all */}
        <g class={classes("marks", spotlight.only && "hushed")} aria-hidden="true">
          {Object.values(components.stages).map(({ id, spaces }) => (
            <path key={id} class="apron" d={outline(named(spaces))} />
          ))}
          {spotlight.outlined.length > 0 && (
            <g class="outlined" data-hexes={spotlight.outlined.toSorted().join(" ")}>
              <path d={outline(named(spotlight.outlined))} />
              <path d={outline(named(spotlight.outlined))} />
            </g>
          )}
          {named(spotlight.awaited).map((hex) => (
            <path key={hex.id} class="awaited" data-awaited={hex.id} d={RING} transform={at(hex)} />
          ))}
          {spotlight.stages.map((id) => (
            <path key={id} class="live" d={outline(named(components.stages[id]?.spaces ?? []))} />
          ))}
          {named(plan.hex ? [plan.hex] : []).map((hex) => (
            <path key={hex.id} class="chosen" d={hexagon(RADIUS + 1)} transform={at(hex)} />
          ))}
          {components.colours.flatMap((colour) =>
            named(view.banners[colour]?.slice(0, 1) ?? []).map((hex) => (
              <g
                key={colour}
                class="pennant"
                transform={`${at(hex)} translate(-16 -4.5) rotate(-8) scale(.56)`}
              >
                <Pennant colour={colour} />
              </g>
            )),
          )}
          {named([...fresh]).map((hex) => (
            <circle key={hex.id} class="news" cx="14" cy="-6.5" r="4" transform={at(hex)} />
          ))}
          {plan.options.flatMap(({ hex: id, gains, performances }) =>
            named([id]).map((hex) => (
              <g
                key={id}
                class={classes("tag", id === plan.hex && "picked")}
                transform={`${at(hex)} translate(0 ${id === plan.hex ? -20 : -7})`}
              >
                <rect
                  x={performances.length ? -19 : -14}
                  y="-9"
                  width={performances.length ? 38 : 28}
                  height="18"
                  rx="9"
                />
                <text y="5.2">
                  +{gains[view.seat ?? 0]}
                  {performances.length > 0 && "♪"}
                </text>
              </g>
            )),
          )}
        </g>
      </ZoomPane>
    </section>
  );
}
