import type { Bid, Offered, Traded } from "../../../generated/rockening";
import { capitalise, listOf } from "../../../ui/text";
import { nameOf } from "../../screens";
import { wasDrafting } from "../trading/useUnsentBid";
import { isolated, lastEvent, type Play } from "../types";
import { deadlineCause, goods } from "./describe";

type Told = Play["events"][number];

/** What became of my bid, and that Deadline has come. An auction that I kept out of needs no notice. */
export function notice(event: Told, play: Play): string | null {
  const me = play.view.seat;
  if (event.type === "traded" && event.buyer === me) return bought(event, play);
  if (!["traded", "declined", "deadline_called"].includes(event.type)) return null;
  // The rest is no longer news once the bands are being made.
  if (event.seq <= (lastEvent(play, "line_ups_began")?.seq ?? 0)) return null;
  if (event.type === "deadline_called") {
    if (event.seat === me && event.cause === "called") return null;
    const turn = event.seat === me ? "Everybody else gets" : "You get";
    return `Deadline! ${deadlineCause(event, play)}. ${turn} one last turn, and then your hand becomes your band.`;
  }

  const end = play.events.indexOf(event);
  const start = play.events.findLastIndex(({ type }, n) => type === "offered" && n < end);
  const offer = play.events[start];
  if (offer?.type !== "offered" || offer.seat === me) return null;
  // Whoever has bid again has moved on, so such notices never pile up.
  if (play.events.slice(end).some((it) => it.type === "bid_made" && it.bid.seat === me)) return null;
  const what = outcome(offer, event.type === "traded" ? event.buyer : null, play);
  if (standingBid(play.events.slice(start, end), me))
    return `${what}, so your bid was turned down. You keep your cards.`;
  return wasDrafting(play, offer.seq) ? `${what} before you sent your bid. You keep your cards.` : null;
}

function standingBid(auction: Told[], seat: number | null): Bid | undefined {
  const answer = auction.findLast(
    (it) => (it.type === "bid_made" && it.bid.seat === seat) || (it.type === "passed" && it.seat === seat),
  );
  return answer?.type === "bid_made" ? answer.bid : undefined;
}

function outcome({ seat, card }: Offered, buyer: number | null, play: Play): string {
  const [seller, band] = [capitalise(nameOf(play, seat)), isolated(card.band)];
  return buyer === null ? `${seller} kept ${band}` : `${seller} traded ${band} to ${nameOf(play, buyer)}`;
}

function bought({ seller, card, shown, blind, promise }: Traded, play: Play): string {
  const unseen = blind.length > 2 ? `${blind.length} cards` : listOf(blind.map(({ band }) => isolated(band)));
  const price = [
    shown.length > 2 ? `${shown.length} cards` : goods({ cards: shown, blind: 0, promise: "" }),
    unseen && `${unseen} (blind)`,
    promise && "your promise",
  ];
  const given = listOf(price.filter(Boolean));
  return `${capitalise(nameOf(play, seller))} took your bid. You got ${isolated(card.band)} for ${given}.`;
}
