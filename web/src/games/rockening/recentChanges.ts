import type { Play } from "./types";

/** What has changed since my last move: cards that came to my hand, and seats that traded or bid. */
export function recentChanges({ events, movedAt, view }: Play) {
  // Somebody who has never moved, such as a spectator, is shown this turn's changes.
  const since = movedAt || (events.findLast(({ type }) => type === "turn_began")?.seq ?? 0);
  const cards = new Set<string>();
  const seats = new Set<number>();
  const bids = new Set<number>();
  for (const event of events.slice(events.findLastIndex(({ seq }) => seq < since) + 1)) {
    if (event.type === "drew" && event.card) cards.add(event.card.id);
    if (event.type === "traded") {
      for (const { id } of [event.card, ...event.shown, ...event.blind]) cards.add(id);
      seats.add(event.seller).add(event.buyer);
    }
    if (event.type === "bid_made" && event.bid.seat !== view.seat) bids.add(event.bid.revision);
  }
  return { cards, seats, bids };
}
