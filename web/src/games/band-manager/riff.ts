import { useEffect, useRef } from "preact/hooks";
import type { TourSetOut } from "../../generated/band-manager";
import { playTune, type Style, type Tune } from "../../sound";
import { cardOf, latestTour, type Play, SUITS, slotOf } from "./types";

/** By the value of the tour's best riffs card. */
const STYLES: Style[] = ["folk", "punk", "funk", "rock", "metal"];

/**
 * The grid, read as music. Its values, row by row from the bottom, are the guitar's notes, and each level
 * is a bar. The riffs column sets the style, gear brings in the bass, hype the singer, and a fan card keys.
 */
export function riffOf(play: Play, { grid, level }: TourSetOut): Tune {
  const place = (slot: string) => {
    const { level, column } = slotOf(play, slot);
    return 10 * level + [...SUITS, "fan"].indexOf(column);
  };
  const cards = grid
    .toSorted((a, b) => place(a.slot) - place(b.slot))
    .map(({ slot, card }) => ({ column: slotOf(play, slot).column, ...cardOf(play, card) }));
  const best = (column: string) =>
    Math.max(0, ...cards.map((card) => (card.column === column ? card.value : 0)));
  // A card's title decides whether its note is held or struck twice.
  const melody = cards
    .filter(({ column }) => column !== "fan")
    .flatMap(({ value, title }) => [value, title.length % 3 ? value + (title.length % 3) - 1 : null]);
  return {
    seed: cards.map(({ id }) => id).join(),
    style: STYLES[best("riffs")] ?? "metal",
    bars: Math.min(4, level + 1),
    parts: [
      { instrument: "guitar", melody },
      { instrument: "drums" },
      ...(best("gear") ? [{ instrument: "bass" as const }] : []),
      ...(best("hype") ? [{ instrument: "voice" as const, enters: 4 }] : []),
      ...(best("fan") ? [{ instrument: "keys" as const, enters: 4 }] : []),
    ],
  };
}

/** Plays each tour that sets out while the table is on show. */
export function useRiff(play: Play): void {
  const { tour } = latestTour(play);
  const heard = useRef(tour?.seq ?? 0);
  useEffect(() => {
    const isNew = tour && tour.seq > heard.current;
    heard.current = tour?.seq ?? 0;
    return isNew ? playTune(riffOf(play, tour)) : undefined;
  }, [tour?.seq]);
}
