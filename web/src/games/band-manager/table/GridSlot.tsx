import type { Placed, Slot } from "../../../generated/band-manager";
import { SeatBadge } from "../../../table/PlayerName";
import { classes } from "../../../ui/text";
import { nameOf } from "../../screens";
import { CardFace, cardLabel, SuitIcon } from "../cards/Card";
import { reviews } from "../marks";
import { type Arrangement, cardOf, type Props, slotName } from "../types";

export interface Taps {
  onSlot: (slot: string) => unknown;
  /** Where what I have picked up may go. */
  lit?: string[];
  /** The next slot to tap for the coach's move. */
  suggested?: string;
}

interface GridSlotProps extends Props {
  slot: Slot;
  shown: Arrangement;
  /** The cards that open offers would put here. */
  offered: Placed[];
  lacking: boolean;
  changed?: boolean;
  drafted: boolean;
  taps?: Taps;
}

export function GridSlot({ play, slot, shown, offered, lacking, changed, drafted, taps }: GridSlotProps) {
  const me = play.view.seat;
  const placed = shown.grid[slot.id];
  const wanted = offered.filter(({ card }) => card !== placed?.card);
  const badged = Object.keys(shown.badges)
    .map(Number)
    .find((seat) => shown.badges[seat] === slot.id);
  const lit = taps?.lit?.includes(slot.id);
  const name = [
    slotName(play, slot.id),
    slot.pays === "null" ? "pays nothing" : `pays ${slot.pays} cards`,
    placed ? `${cardLabel(cardOf(play, placed.card))}, from ${nameOf(play, placed.seat)}` : "empty",
    badged !== undefined && `badged by ${nameOf(play, badged)}`,
    ...wanted.map(({ card, seat }) => `offered by ${nameOf(play, seat)}: ${cardLabel(cardOf(play, card))}`),
    lit && "fits what you hold",
    changed && "changed",
  ]
    .filter(Boolean)
    .join("; ");
  const shared = {
    class: classes(
      "slot",
      `pays-${slot.pays}`,
      lacking && !placed && "lacking",
      taps?.lit && (lit ? "lit" : "dim"),
      changed && "fresh",
      badged !== undefined && "badged",
    ),
    "data-slot": slot.id,
    "data-suggested": taps?.suggested === slot.id || reviews(play, slot.id),
  };
  const shortName = (seat: number) => (seat === me ? "You" : play.seats[seat]?.name);
  const [first] = wanted;
  const print = (
    <>
      {placed && (
        <CardFace
          key={placed.card}
          card={cardOf(play, placed.card)}
          piece={drafted && !taps ? undefined : placed.card}
        />
      )}
      {!placed && !first && slot.pays !== "null" && <SuitIcon kind={slot.pays} />}
      {first && (
        <span class="offered" aria-hidden="true">
          {wanted.map(({ card }) => {
            const { kind, value } = cardOf(play, card);
            return (
              <b key={card} class={kind} data-piece={`offered-${card}`}>
                {value}
                {wanted.length === 1 && !placed && <SuitIcon kind={kind} />}
                {placed && "?"}
              </b>
            );
          })}
        </span>
      )}
      <span class="owner" aria-hidden="true">
        {(placed || first) && slot.pays !== "null" && <SuitIcon kind={slot.pays} />}
        {placed ? (
          <bdi class="clip">{shortName(placed.seat)}</bdi>
        ) : wanted.length > 1 ? (
          "offers"
        ) : first ? (
          [
            <bdi key="who" class="clip">
              {shortName(first.seat)}
            </bdi>,
            "?",
          ]
        ) : slot.column === "fan" ? (
          "fan card"
        ) : (
          { fan: "fans", career: "career", null: "nothing" }[slot.pays]
        )}
      </span>
      {badged !== undefined && (
        <span
          key={badged}
          class="pinned"
          data-seat={badged}
          data-piece={drafted ? undefined : `badge-${badged}`}
        >
          <SeatBadge play={play} seat={badged} />
        </span>
      )}
    </>
  );
  return taps ? (
    <button type="button" {...shared} onClick={() => taps.onSlot(slot.id)}>
      <span class="unseen">{name}</span>
      {print}
    </button>
  ) : (
    <span {...shared} role="img" aria-label={name}>
      {print}
    </span>
  );
}
