import { useLayoutEffect, useRef } from "preact/hooks";
import type { Offer } from "../../../generated/band-manager";
import { RovingToolbar } from "../../../ui/controls/RovingToolbar";
import { Scroller } from "../../../ui/controls/Scroller";
import { classes } from "../../../ui/text";
import { SuitIcon } from "../cards/Card";
import { recentChanges } from "../recentChanges";
import { type Arrangement, type Props, SUITS, slotOf } from "../types";
import { Cloth } from "./Cloth";
import { GridSlot, type Taps } from "./GridSlot";
import { useRoomy } from "./Layout";

const COLUMNS = [...SUITS, "fan"] as const;
const NO_TOUR: Arrangement = { grid: {}, badges: {} };

interface TourGridProps extends Props {
  /** Only inside a `DraftMode`: what to draw in place of the table's cards and badges. */
  draft?: Arrangement & { missing?: string[] };
  /** The open offers to draw. */
  offers?: Offer[];
  /** Without them the grid is only to be looked at. */
  taps?: Taps;
}

export function TourGrid(props: TourGridProps) {
  return (
    <Scroller class="hanger" label="The levels">
      <Shirt {...props} allLevels={useRoomy() || !!props.taps} />
    </Scroller>
  );
}

/** The tour grid, with the fan deck on one sleeve and the career deck on the other. */
export function Shirt({ play, draft, offers = [], taps, allLevels }: TourGridProps & { allLevels: boolean }) {
  const { view, components, preview } = play;
  const shown = draft ?? view.tour ?? NO_TOUR;
  const missing = (draft ? draft.missing : preview.outlook?.missing) ?? [];
  const offered = offers.flatMap(({ cards }) => cards);
  const used = [...Object.keys(shown.grid), ...offered.map(({ slot }) => slot)];
  // A small screen leaves out the upper levels until somebody wants them.
  const top = allLevels ? Infinity : Math.max(2, ...used.map((slot) => slotOf(play, slot).level));
  const levels = [...new Set(Object.values(components.slots).map((slot) => slot.level))]
    .filter((level) => level <= top)
    .reverse();
  const changed = draft ? undefined : recentChanges(play).slots;

  // Tours start at the bottom, so that is the end to show of a grid that is too tall.
  const shirt = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (taps || levels.length > 4) shirt.current?.parentElement?.scrollTo(0, 1e4);
  }, [levels.length]);

  const cells = [
    <span key="level" />,
    ...COLUMNS.map((column) => (
      <span key={column} class={`column ${column}`} aria-hidden="true">
        {column}
      </span>
    )),
    ...levels.flatMap((level) => [
      <span key={level} class="level" aria-hidden="true">
        {level}
      </span>,
      ...COLUMNS.map((column) => {
        const slot = components.slots[`${column}-${level}`];
        return slot ? (
          <GridSlot
            key={slot.id}
            play={play}
            slot={slot}
            shown={shown}
            offered={offered.filter((placed) => placed.slot === slot.id)}
            lacking={missing.includes(slot.id)}
            changed={changed?.has(slot.id)}
            drafted={!!draft}
            taps={taps}
          />
        ) : (
          <span key="corner" class="corner">
            {draft ? "Draft" : "On tour"}
          </span>
        );
      }),
    ]),
  ];
  return (
    <section
      ref={shirt}
      class={classes("shirt always-dark", taps && "tappable")}
      aria-label={draft ? "Draft of the tour grid" : "Tour grid"}
      data-part="grid"
      style={{ "--levels": levels.length }}
    >
      <Cloth />
      <Sleeve kind="fan" left={view.fan_deck} discards={view.fan_discards.length} />
      <Sleeve kind="career" left={view.career_deck} discards={view.career_discards.length} />
      {taps ? (
        <RovingToolbar class="slots" label="Slots, from the top level down">
          {cells}
        </RovingToolbar>
      ) : (
        <div class="slots">{cells}</div>
      )}
    </section>
  );
}

function Sleeve({ kind, left, discards }: { kind: "fan" | "career"; left: number; discards: number }) {
  const label = `The ${kind} deck: ${left} cards, and ${discards} discarded`;
  return (
    <p
      class={`sleeve pays-${kind}`}
      role="img"
      aria-label={label}
      title={label}
      data-place={`${kind}-deck`}
      data-part={`${kind}-deck`}
    >
      <SuitIcon kind={kind} />
      {left}
    </p>
  );
}
