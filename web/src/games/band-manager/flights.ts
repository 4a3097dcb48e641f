import type { Flight } from "../../ui/motion/flights";
import { cardOf, type GameEvent, type Play } from "./types";

/** The table sees only my hand, so the others' cards fly to and from their names. */
export function flights(event: GameEvent, play: Play): Flight[] {
  const seat = "seat" in event ? event.seat : "offer" in event ? event.offer.seat : null;
  const [mine, name] = [seat === play.view.seat, `seat-${seat}`];
  const deck = (card: string) => (cardOf(play, card).kind === "fan" ? "fan-deck" : "career-deck");
  const arriving = (piece: string, from = name) => (mine ? [] : [{ piece, from }]);
  const leaving = (piece: string) => (mine ? [] : [{ piece, to: name }]);

  switch (event.type) {
    case "practised":
      return mine
        ? event.cards.map((piece) => ({ piece, from: "career-deck" }))
        : Array.from({ length: event.drew }, () => ({ from: "career-deck", to: name }));
    case "laid":
      return arriving(event.card);
    case "badge_placed":
      return [{ piece: `badge-${seat}`, from: name }];
    case "offered":
      return event.offer.cards.flatMap(({ card }) => arriving(`offered-${card}`));
    case "admitted":
      return [
        ...event.offer.cards.flatMap(({ card }) => arriving(card, `offer-${seat}`)),
        ...(event.offer.badge ? [{ piece: `badge-${seat}`, from: `offer-${seat}` }] : []),
      ];
    case "kicked":
    case "left":
      return (
        play.view.tour?.rejected
          .findLast((it) => it.seat === seat)
          ?.cards.flatMap(({ card }) => leaving(card)) ?? []
      );
    case "spoils_revealed":
      return event.cards.map((piece) => ({ piece, from: deck(piece) }));
    case "picked":
      return event.cards.flatMap(leaving);
    case "took_back":
    case "kept_badged_card":
    case "traded_in":
      return leaving(event.card);
    case "banked":
      return mine ? [{ piece: event.card, to: name }] : [];
    case "discarded":
      return [{ piece: event.card, from: mine ? undefined : name, to: "career-deck" }];
    default:
      return [];
  }
}
