import type { Flight } from "../../ui/motion/flights";
import type { GameEvent, Play } from "./types";

const MOST_BACKS = 3;

/** Cards that come from or go to somewhere not on show: a deck, a discard pile or another's hand. */
export function flights(event: GameEvent, { view }: Play): Flight[] {
  const mine = (seat: number) => seat === view.seat;
  const from = (seat: number) => (mine(seat) ? undefined : `seat-${seat}`);
  const to = from;
  const backs = (number: number, flight: Flight) => Array<Flight>(Math.min(number, MOST_BACKS)).fill(flight);
  switch (event.type) {
    case "drew":
      return mine(event.seat)
        ? [{ piece: event.card?.id, from: "deck" }]
        : [{ from: from(event.seat), to: `hand-${event.seat}` }];
    case "discarded":
      return mine(event.seat)
        ? [{ piece: event.card?.id, to: "deck" }]
        : [{ from: `hand-${event.seat}`, to: to(event.seat) }];
    case "offered":
      return [{ piece: event.card.id, from: from(event.seat) }];
    case "bid_made": {
      const { seat, cards, blind } = event.bid;
      if (mine(seat)) return [];
      return [
        ...cards.map(({ id }) => ({ piece: id, from: from(seat) })),
        ...backs(blind, { from: from(seat), to: `bid-${seat}` }),
      ];
    }
    case "traded": {
      const { seller, buyer, card, shown, blind, blind_count } = event;
      const deck = from(buyer) ?? "deck";
      return [
        { piece: card.id, to: to(buyer) },
        ...shown.map(({ id }) => ({ piece: id, to: to(seller) })),
        ...(mine(seller)
          ? blind.map(({ id }) => ({ piece: id, from: deck }))
          : backs(blind_count, { from: deck, to: to(seller) })),
      ];
    }
    default:
      return [];
  }
}
