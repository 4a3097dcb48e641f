import type { AuctionView, Bid } from "../../../generated/rockening";
import { PlayerName } from "../../../table/PlayerName";
import { toast } from "../../../ui/overlays/Toast";
import { classes, count } from "../../../ui/text";
import { nameOf, namesOf } from "../../screens";
import { BlindRow, CardRow } from "../cards/CardRow";
import { CardList } from "../cards/CardViewer";
import { recentChanges } from "../recentChanges";
import { PromiseText } from "../table/parts";
import { FITS, fightsChange, roleChanges } from "../text/band";
import { goods } from "../text/describe";
import { fightsIn, type Play, type Props } from "../types";

interface BidsProps extends Props {
  auction: AuctionView;
  onChoose?: (bid: Bid) => void;
  /** The bidder whom the coach would choose. */
  suggested?: number;
}

/** With more, they are counted and not named. */
const MOST_NAMED = 3;

/** Mine first, and then in the order that the bidders first spoke, so that a new or changed bid moves no other. */
export function inArrivalOrder({ events, view }: Play, bids: Bid[]): Bid[] {
  const since = events.slice(events.findLastIndex(({ type }) => type === "offered"));
  const place = ({ seat }: Bid) =>
    seat === view.seat ? -1 : since.findIndex((it) => it.type === "bid_made" && it.bid.seat === seat);
  return bids.toSorted((a, b) => place(a) - place(b));
}

export function Bids({ play, auction, onChoose, suggested }: BidsProps) {
  const { bids, unanswered, passed } = auction;
  const fresh = recentChanges(play).bids;
  const passers = passed.length > MOST_NAMED ? count(passed.length, "player") : namesOf(play, passed);
  return (
    <section class="bidding" data-part="bids">
      <h2 class="label">
        {bids.length ? count(bids.length, "bid") : unanswered.length ? "No bids yet" : "No bids"}{" "}
        <small>
          {passed.length > 0 && ` · ${passers} passed`}
          {unanswered.length > 0 && ` · ${unanswered.length} still to answer`}
        </small>
      </h2>
      <ul class="bids" aria-label="Bids">
        {inArrivalOrder(play, bids).map((bid) => (
          <li
            key={bid.seat}
            class={classes("bid", fresh.has(bid.revision) && "fresh")}
            data-seat={bid.seat}
            data-place={`bid-${bid.seat}`}
          >
            {onChoose ? (
              <Choice {...{ play, auction, bid, onChoose }} suggested={suggested === bid.seat} />
            ) : (
              <>
                <p>
                  <PlayerName play={play} seat={bid.seat} /> {bid.seat === play.view.seat ? "bid" : "bids"}
                </p>
                <Goods {...bid} flies />
              </>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** All that a bid holds. Each card opens at full size. */
export function Goods({
  cards,
  blind,
  promise,
  flies,
}: Omit<Bid, "seat" | "revision"> & { flies?: boolean }) {
  return (
    <>
      <CardList cards={cards} flies={flies} />
      <BlindRow number={blind} />
      <PromiseText text={promise} />
    </>
  );
}

interface ChoiceProps extends Props {
  auction: AuctionView;
  bid: Bid;
  onChoose: (bid: Bid) => void;
  suggested: boolean;
}

/** A bid for my card, with what it would do for me. All of it is one button. */
function Choice({ play, auction, bid, onChoose, suggested }: ChoiceProps) {
  const { seat, cards, blind, promise } = bid;
  const whyNot = play.preview.blocked.take_bid[seat];
  const deal = play.preview.deals.find((it) => it.seat === seat);
  // Nobody knows what a blind card will bring.
  const changes = blind
    ? roleChanges(deal && { ...deal, loses: [] })
    : [...roleChanges(deal), fightsChange(play, fightsIn(cards) - auction.card.fights)];
  return (
    <>
      <header>
        <PlayerName play={play} seat={seat} />
        <p>{changes.filter(Boolean).join(" · ")}</p>
      </header>
      {cards.map((card) => (
        <CardRow
          key={card.id}
          card={card}
          notes={deal?.on_theme.includes(card.id) ? [FITS] : []}
          piece={card.id}
        />
      ))}
      <BlindRow number={blind} />
      <PromiseText text={promise} />
      <button
        type="button"
        class="take"
        aria-label={`Choose this bid: ${goods(bid)}, from ${nameOf(play, seat)}`}
        aria-disabled={whyNot ? true : undefined}
        data-suggested={suggested || undefined}
        onClick={() => (whyNot ? toast(whyNot) : onChoose(bid))}
      >
        <span>Choose</span>
      </button>
    </>
  );
}
