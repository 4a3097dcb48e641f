import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Draft, Slot } from "../../../generated/band-manager";
import { SeatBadge } from "../../../table/PlayerName";
import { RovingToolbar } from "../../../ui/controls/RovingToolbar";
import { useMedia } from "../../../ui/hooks/useWide";
import { classes } from "../../../ui/text";
import { nameOf } from "../../screens";
import { CardFace, cardLabel, SuitIcon } from "../cards/Card";
import { suggests } from "../hint";
import { recentChanges } from "../recentChanges";
import { cardOf, type Props, SUITS, slotName } from "../types";

const COLUMNS = [...SUITS, "fan"] as const;
const CRAMPED = "(max-width: 719px) and (max-height: 799px), (max-height: 619px)";
const CLOTH =
  "M38 .5C30 1 19 1.5 12 4.5 6 8.5 2 27 .3 43L11.5 49V97.5q38.5 4 77 0V49l11.2-6C98 27 94 8.5 88 4.5 81 1.5 70 1 62 .5 58 8 42 8 38 .5z";
const SEAMS =
  "M12 4.5q1.5 22-.5 44.5M88 4.5q-1.5 22 .5 44.5M.8 39.5l10.7 5.8M99.2 39.5l-10.7 5.8M36 .7c5 10 23 10 28 0";

export interface TourGridProps extends Props {
  /** Without it the grid is only to be looked at. */
  onSlot?: (slot: string) => unknown;
  /** Where what I have picked up may go. */
  lit?: string[];
  /** Terms that are not on the grid: my draft, or the offer that I am looking at. */
  ghost?: Draft & { seat: number };
}

/** The tour grid, with the fan deck on one sleeve and the career deck on the other. */
export function TourGrid(props: TourGridProps) {
  const { play, onSlot, lit, ghost } = props;
  const { view, components } = play;
  const [unfolded, setUnfolded] = useState(false);
  const shirt = useRef<HTMLElement>(null);
  // The new levels would push level 1 out of sight.
  useLayoutEffect(() => {
    if (unfolded) shirt.current?.scrollIntoView({ block: "nearest" });
  }, [unfolded]);
  const cramped = useMedia(CRAMPED);
  const levels = [...new Set(Object.values(components.slots).map((slot) => slot.level))].reverse();
  const used = [...Object.keys(view.tour?.grid ?? {}), ...(ghost?.cards ?? []).map(({ slot }) => slot)];
  used.push(...Object.keys(components.slots).filter((slot) => suggests(play, "any", slot)));
  const top = Math.max(1, ...used.map((slot) => components.slots[slot]?.level ?? 1));
  // A small screen folds the levels that are out of reach, to leave room for the offers.
  const least = view.phase === "assemble" && view.players.length > 3 ? 1 : 2;
  const reach = onSlot ? Math.max(least, top + (lit ? 1 : 0)) : top;
  const folds = cramped && reach < levels.length;
  const changed = recentChanges(play).slots;

  const corner =
    folds && onSlot ? (
      <button
        key="corner"
        type="button"
        class="corner"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        {unfolded ? "Fewer levels" : "All levels"}
      </button>
    ) : (
      <span key="corner" class="corner">
        On tour
      </span>
    );
  const cells = [
    ...COLUMNS.map((column) => (
      <span key={column} class={`column ${column}`} aria-hidden="true">
        <SuitIcon kind={column} />
        {column}
      </span>
    )),
    ...levels.flatMap((level) =>
      COLUMNS.map((column) => {
        const slot = components.slots[`${column}-${level}`];
        const folded = folds && !unfolded && level > reach;
        return slot ? (
          <Cell key={slot.id} {...props} slot={slot} changed={changed.has(slot.id)} folded={folded} />
        ) : (
          corner
        );
      }),
    ),
  ];
  return (
    <section
      ref={shirt}
      class="shirt always-dark"
      aria-label="Tour grid"
      style={{ "--levels": levels.length }}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="cloth" d={CLOTH} />
        <path class="seams" d={SEAMS} />
      </svg>
      <Sleeve kind="fan" left={view.fan_deck} discards={view.fan_discards.length} />
      <Sleeve kind="career" left={view.career_deck} discards={view.career_discards.length} />
      {onSlot ? (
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
    <p class={`sleeve pays-${kind}`} role="img" aria-label={label} title={label} data-place={`${kind}-deck`}>
      <SuitIcon kind={kind} />
      <b>{left}</b>
    </p>
  );
}

function Cell({
  play,
  slot,
  onSlot,
  lit,
  ghost,
  changed,
  folded,
}: TourGridProps & { slot: Slot; changed: boolean; folded: boolean }) {
  const { tour, seat: me } = play.view;
  const placed = tour?.grid[slot.id];
  const proposed = ghost?.cards.find((it) => it.slot === slot.id && it.card !== placed?.card);
  const shown = proposed ?? placed;
  const badged = Object.keys(tour?.badges ?? {})
    .map(Number)
    .find((seat) => tour?.badges[seat] === slot.id);
  const wanted = ghost?.badge === slot.id && ghost.seat !== badged ? ghost.seat : undefined;
  const lacking = play.preview.outlook?.missing.includes(slot.id);
  const clash = proposed && placed && placed.seat !== proposed.seat;
  const label = [
    slotName(play, slot.id),
    slot.pays === "null" ? "pays nothing" : `pays ${slot.pays} cards`,
    placed ? `${cardLabel(cardOf(play, placed.card))}, from ${nameOf(play, placed.seat)}` : "empty",
    proposed && `proposed: ${cardLabel(cardOf(play, proposed.card))}`,
    badged !== undefined && `badged by ${nameOf(play, badged)}`,
    wanted !== undefined && `badge proposed by ${nameOf(play, wanted)}`,
    lit?.includes(slot.id) && "fits what you hold",
    changed && "changed",
  ];
  const shared = {
    class: classes(
      "slot",
      `pays-${slot.pays}`,
      lacking && !shown && "lacking",
      lit && !folded && (lit.includes(slot.id) ? "lit" : "dim"),
      changed && "fresh",
      folded && "folded",
      proposed && "proposed",
      clash && "clash",
    ),
    "data-slot": slot.id,
    "data-suggested": suggests(play, "any", slot.id),
  };
  const name = label.filter(Boolean).join("; ");
  const print = (
    <>
      {shown ? (
        <>
          <CardFace
            key={shown.card}
            card={cardOf(play, shown.card)}
            piece={!proposed || proposed.seat === me ? shown.card : undefined}
          />
          <span class="owner" aria-hidden="true">
            {slot.pays !== "null" && <SuitIcon kind={slot.pays} />}
            <bdi class="clip">
              {clash ? "Clash" : shown.seat === me ? "You" : play.seats[shown.seat]?.name}
            </bdi>
          </span>
        </>
      ) : (
        <>
          {slot.pays !== "null" && <SuitIcon kind={slot.pays} />}
          <small aria-hidden="true">
            {slot.column === "fan" ? `Level ${slot.level}` : slot.pays === "null" ? "nothing" : slot.pays}
          </small>
        </>
      )}
      <span class="pins">
        {badged !== undefined && (
          <span key={badged} data-piece={`badge-${badged}`}>
            <SeatBadge play={play} seat={badged} />
          </span>
        )}
        {wanted !== undefined && (
          <span class="wanted">
            <SeatBadge play={play} seat={wanted} />
          </span>
        )}
      </span>
    </>
  );
  return onSlot && !folded ? (
    <button type="button" {...shared} onClick={() => onSlot(slot.id)}>
      <span class="unseen">{name}</span>
      {print}
    </button>
  ) : (
    <span {...shared} role="img" aria-label={name}>
      {print}
    </span>
  );
}
