import type { Play } from "./types";

/** What has changed since my last move. */
export function recentChanges(play: Play) {
  const slots = new Set<string>();
  const cards = new Set<string>();
  const offers = new Set<number>();
  const start = play.events.findLastIndex(({ seq }) => seq < play.movedAt) + 1;
  for (const event of play.events.slice(start)) {
    // Cards that my own move brought me are new too.
    if (event.type === "practised" || event.type === "picked") for (const id of event.cards) cards.add(id);
    if (event.type === "crew_helped") for (const id of event.kept ? [event.kept] : event.drawn) cards.add(id);
    if (event.type === "kept_badged_card" || event.type === "traded_in") cards.add(event.card);
    if (event.seq === play.movedAt) continue;
    if (event.type === "turn_began") {
      slots.clear();
      offers.clear();
    }
    if (event.type === "offered") offers.add(event.offer.seat);
    if (event.type === "admitted") {
      for (const slot of [event.offer.badge, ...event.offer.cards.map((placed) => placed.slot)])
        slots.add(slot);
    }
    if (event.type === "kicked" || event.type === "left") {
      const terms = play.view.tour?.rejected.findLast(({ seat }) => seat === event.seat);
      for (const { slot } of terms?.cards ?? []) slots.add(slot);
    }
    if ("slot" in event) slots.add(event.slot);
  }
  return { slots, cards, offers };
}
