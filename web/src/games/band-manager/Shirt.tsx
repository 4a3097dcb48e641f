import type { Draft, Slot } from "../../generated/band-manager";
import { nameOf } from "../../shell/play";
import { SeatBadge } from "../../shell/Who";
import { classes } from "../../ui/text";
import { cardLabel, Face, Mark } from "./Card";
import { news } from "./news";
import { cardOf, type Props, SUITS, slotName } from "./types";

const COLUMNS = [...SUITS, "fan"] as const;

export interface ShirtProps extends Props {
  onSlot?: (slot: string) => unknown;
  /** Where what I have picked up may go. */
  lit?: string[];
  /** Terms that are not on the grid: my draft, or the offer that I am looking at. */
  ghost?: Draft & { seat: number };
}

/** The tour grid, with the fan deck on one sleeve and the career deck on the other. */
export function Shirt(props: ShirtProps) {
  const { view, components } = props.play;
  const levels = [...new Set(Object.values(components.slots).map((slot) => slot.level))].reverse();
  const used = [...Object.keys(view.tour?.grid ?? {}), ...(props.ghost?.cards ?? []).map(({ slot }) => slot)];
  const top = Math.max(1, ...used.map((slot) => components.slots[slot]?.level ?? 1));
  const reach = view.phase === "assemble" ? Math.max(2, top + (props.lit ? 1 : 0)) : levels.length;
  const changed = news(props.play).slots;
  return (
    <section class="shirt" aria-label="Tour grid" style={{ "--levels": levels.length }}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M39 .5C30 1 19 2 12 5 6 9 2 26 .3 41L12 47V98q38 3 76 0V47l11.700-6C98 26 94 9 88 5 81 2 70 1 61 .5 58 7 42 7 39 .5z" />
      </svg>
      <Sleeve kind="fan" left={view.fan_deck} discards={view.fan_discards.length} />
      <Sleeve kind="career" left={view.career_deck} discards={view.career_discards.length} />
      <div class="slots">
        {COLUMNS.map((column) => (
          <span key={column} class={`column ${column}`}>
            {column}
          </span>
        ))}
        {levels.flatMap((level) =>
          COLUMNS.map((column) => {
            const slot = components.slots[`${column}-${level}`];
            return slot ? (
              <SlotButton
                key={slot.id}
                {...props}
                slot={slot}
                changed={changed.has(slot.id)}
                far={level > reach}
              />
            ) : (
              <span key="label" class="label">
                On tour
              </span>
            );
          }),
        )}
      </div>
    </section>
  );
}

function Sleeve({ kind, left, discards }: { kind: "fan" | "career"; left: number; discards: number }) {
  return (
    <p class={`sleeve pays-${kind}`} title={`The ${kind} deck: ${left} cards, and ${discards} discarded`}>
      <Mark kind={kind} />
      <b>{left}</b>
      <small>{kind} deck</small>
    </p>
  );
}

function SlotButton({
  play,
  slot,
  onSlot,
  lit,
  ghost,
  changed,
  far,
}: ShirtProps & { slot: Slot; changed: boolean; far: boolean }) {
  const { tour } = play.view;
  const placed = tour?.grid[slot.id];
  const proposed = ghost?.cards.find((it) => it.slot === slot.id && it.card !== placed?.card);
  const shown = proposed ?? placed;
  const badged = Object.keys(tour?.badges ?? {})
    .map(Number)
    .find((seat) => tour?.badges[seat] === slot.id);
  const lacking = play.preview.outlook?.missing.includes(slot.id);
  const label = [
    slotName(play, slot.id),
    slot.pays === "null" ? "pays nothing" : `pays ${slot.pays} cards`,
    placed ? `${cardLabel(cardOf(play, placed.card))}, from ${nameOf(play, placed.seat)}` : "empty",
    proposed && `proposed: ${cardLabel(cardOf(play, proposed.card))}`,
    badged !== undefined && `badged by ${nameOf(play, badged)}`,
  ];
  return (
    <button
      type="button"
      class={classes(
        "slot",
        `pays-${slot.pays}`,
        lacking && !shown && "lacking",
        lit && (lit.includes(slot.id) ? "lit" : "dim"),
        changed && "fresh",
        far && "far",
        proposed && "proposed",
        proposed && placed && placed.seat !== proposed.seat && "clash",
      )}
      aria-label={label.filter(Boolean).join("; ")}
      data-slot={slot.id}
      onClick={() => onSlot?.(slot.id)}
    >
      {shown ? (
        <>
          <Face key={shown.card} card={cardOf(play, shown.card)} />
          <span class="owner">{shown.seat === play.view.seat ? "You" : play.seats[shown.seat]?.name}</span>
        </>
      ) : (
        <>
          {slot.pays !== "null" && <Mark kind={slot.pays} />}
          <small>
            {slot.column === "fan" ? `Level ${slot.level}` : slot.pays === "null" ? "nothing" : slot.pays}
          </small>
        </>
      )}
      <span class="pins">
        {badged !== undefined && <SeatBadge play={play} seat={badged} />}
        {ghost?.badge === slot.id && ghost.seat !== badged && (
          <span class="wanted">
            <SeatBadge play={play} seat={ghost.seat} />
          </span>
        )}
      </span>
    </button>
  );
}
