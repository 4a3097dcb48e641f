import { useMemo } from "preact/hooks";
import { SvgGlyph } from "../../../ui/graphics/SvgShapes";
import { classes } from "../../../ui/text";
import { recentChanges } from "../recentChanges";
import { TILES } from "../text/tiles";
import type { Props } from "../types";
import type { BoardProps } from "./Board";
import { area, hexagon, hexesOf, outline, place, RADIUS, RING } from "./hexes";
import { Pennant } from "./pieces";

const HALO = hexagon(RADIUS + 1);

interface OverlayProps extends Pick<BoardProps, "play" | "plan" | "spotlight"> {
  cursor: string | undefined;
  bootable: string[];
}

/** What lies over the hexes. It takes no taps, and their labels say all of it. */
export function BoardOverlay({ play, plan, spotlight, cursor, bootable }: OverlayProps) {
  const { view, components } = play;
  const { only, outlined, awaited, stages, band } = spotlight;
  const named = (...ids: (string | undefined)[]) => hexesOf(play, ids);
  const fixtures = useMemo(() => <Fixtures play={play} />, [view]);
  const clear = only && new Set([...only, ...plan.lit, ...plan.options.map(({ hex }) => hex)]);
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes focus
    <g class="marks" aria-hidden="true">
      {fixtures}
      {clear && (
        <path class="veil" d={area(Object.values(components.hexes).filter(({ id }) => !clear.has(id)))} />
      )}
      {outlined.length > 0 && (
        <g class="outlined" data-hexes={outlined.toSorted().join(" ")}>
          <path d={outline(named(...outlined))} />
          <path d={outline(named(...outlined))} />
        </g>
      )}
      {named(...awaited).map((hex) => (
        <path key={hex.id} class="awaited" data-awaited={hex.id} d={RING} transform={place(hex)} />
      ))}
      {stages.map((id) => (
        <g key={id} class="live">
          <path d={outline(named(...(components.stages[id]?.spaces ?? [])))} />
          <path d={outline(named(...(components.stages[id]?.spaces ?? [])))} />
        </g>
      ))}
      {named(band?.solo).map((hex) => (
        <g key={hex.id} class="music" transform={place(hex)}>
          {[-16, 4, 18].map((x) => (
            <text key={x} x={x} y="-10">
              ♪
            </text>
          ))}
        </g>
      ))}
      {named(...plan.lit.filter((id) => id !== plan.hex)).map((hex) => (
        <g key={hex.id} class="power" transform={place(hex)}>
          <path d={HALO} />
          <path d={HALO} />
        </g>
      ))}
      {named(...bootable.filter((id) => id !== plan.hex)).map((hex) => (
        <g
          key={hex.id}
          class="bootable"
          data-bootable={hex.id}
          transform={`${place(hex)} translate(-11 -11)`}
        >
          <circle r="8.5" />
          <SvgGlyph path={TILES.boot.path} size={10.5} fill="#fff" />
        </g>
      ))}
      {named(plan.hex).map((hex) => (
        <g key={hex.id} class="chosen" transform={place(hex)}>
          <path d={HALO} />
          <path d={HALO} />
        </g>
      ))}
      {named(cursor).map((hex) => (
        <g key="cursor" class="keyboard" transform={place(hex)}>
          <path d={RING} />
          <path d={RING} />
        </g>
      ))}
      {plan.options.flatMap(({ hex: id, gains }) =>
        named(id).map((hex) => (
          <g
            key={id}
            class={classes("tag", id === plan.hex && "picked")}
            transform={`${place(hex)} translate(0 ${id === plan.hex ? -19 : -7})`}
          >
            <rect x="-14" y="-9" width="28" height="18" rx="9" />
            <text y="5.2">+{gains[view.seat ?? 0]}</text>
          </g>
        )),
      )}
    </g>
  );
}

/** The marks that depend only on the position: stage lights, family outlines, banners and recent changes. */
function Fixtures({ play }: Props) {
  const { view, preview, components, events } = play;
  const named = (ids: string[]) => hexesOf(play, ids);
  const booked = events.findLast((event) => event.type === "booked");
  const together = preview.families.map(({ hexes }) => hexes);
  const alone = Object.keys(view.placed).filter(
    (id) => view.placed[id]?.die && !together.some((it) => it.includes(id)),
  );
  return (
    <>
      <path
        class="hem"
        d={[...together, ...alone.map((id) => [id])].map((ids) => outline(named(ids))).join("")}
      />
      {Object.values(components.stages).map(({ id, spaces }) => (
        <g key={id}>
          <path class="apron" d={outline(named(spaces))} />
          {preview.stages[id] && <path class="bulbs" d={outline(named(spaces))} />}
        </g>
      ))}
      {components.colours.flatMap((colour) =>
        named(view.banners[colour]?.slice(0, 1) ?? []).map((hex) => (
          <g
            key={`${colour} ${hex.id}`}
            class="pennant"
            data-part={`banner-${colour}`}
            data-piece={`banner ${colour}`}
            transform={`${place(hex)} translate(-15 -7) rotate(-8) scale(.62)`}
          >
            <Pennant colour={colour} />
          </g>
        )),
      )}
      {named([...recentChanges(play).hexes]).map((hex) => (
        <path key={hex.id} class="news" d="m13-15 5.5 5.5L13-4 7.5-9.5z" transform={place(hex)} />
      ))}
      {booked &&
        named(booked.points ? [booked.hex] : []).map((hex) => (
          <g key={booked.seq} transform={place(hex)}>
            <text class="scored">+{booked.points}</text>
          </g>
        ))}
    </>
  );
}
