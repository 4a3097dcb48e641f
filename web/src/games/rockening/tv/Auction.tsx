import type { AuctionView, Bid, Traded } from "../../../generated/rockening";
import { PlayerName } from "../../../table/PlayerName";
import { Fit } from "../../../tv/Fit";
import { classes, count } from "../../../ui/text";
import { Card, CardBack, Picture } from "../cards/Card";
import { PromiseText } from "../table/parts";
import { goods } from "../text/describe";
import { inArrivalOrder } from "../trading/Bids";
import { lastEvent, type Props } from "../types";

/** With more bids than this there is no room for pictures, and with more cards than this a row is too small. */
const [FEW_BIDS, FEW_CARDS] = [6, 3];

type Goods = Pick<Bid, "cards" | "blind" | "promise">;

/** The first few of the cards, in small. */
function Pictures({ cards, blind }: Goods) {
  const backs = Array.from({ length: Math.min(blind, FEW_CARDS) }, (_, n) => <span key={n} class="back" />);
  const fronts = cards.map((card) => (
    <span key={card.id} data-piece={card.id}>
      <Picture card={card} />
    </span>
  ));
  return fronts.length + backs.length ? (
    <div class="tv-pictures">{[...fronts, ...backs].slice(0, FEW_CARDS)}</div>
  ) : null;
}

export function Auction({ play, auction }: Props & { auction: AuctionView }) {
  const { seller, card, bids, unanswered } = auction;
  const newest = lastEvent(play, "bid_made")?.bid.seat;
  const columns = bids.length > 3 ? 2 : 1;
  return (
    <div class="tv-auction">
      <section class="tv-party" aria-label="Up for trade">
        <h2>
          <PlayerName play={play} seat={seller} /> offers
        </h2>
        <div class="tv-held-up">
          <Card key={card.id} card={card} piece={card.id} />
        </div>
      </section>
      {bids.length ? (
        <ul class="tv-bids" aria-label="Bids" style={{ "--columns": columns }}>
          {inArrivalOrder(play, bids).map((bid) => (
            <li
              key={bid.seat}
              class={classes(bid.seat === newest && "newest")}
              data-place={`bid-${bid.seat}`}
            >
              {bids.length <= FEW_BIDS && <Pictures {...bid} />}
              <Fit most={columns > 1 ? 40 : 56}>
                <PlayerName play={play} seat={bid.seat} /> bids {goods(bid)}
              </Fit>
            </li>
          ))}
        </ul>
      ) : (
        <div class="tv-centre">
          <h2>{unanswered.length ? "Any bids?" : "No bids"}</h2>
          {unanswered.length > 0 && <p>Bid cards, blind cards or a promise.</p>}
        </div>
      )}
    </div>
  );
}

/** Blind cards stay face down, as only the two traders see them. */
export function Sale({ play, trade }: Props & { trade: Traded }) {
  const { seller, buyer, card, shown, blind_count, promise } = trade;
  const few = shown.length + blind_count <= FEW_CARDS;
  return (
    <div class="tv-sale">
      <section class="tv-party">
        <h2>
          <PlayerName play={play} seat={buyer} /> gets
        </h2>
        <div class="tv-held-up">
          <Card card={card} />
        </div>
      </section>
      <h2 class="tv-stamp">Sold!</h2>
      <section class="tv-party">
        <h2>
          <PlayerName play={play} seat={seller} /> gets{" "}
          {few && !shown.length && blind_count > 0 && count(blind_count, "blind card")}
        </h2>
        {few && shown.length + blind_count > 0 && (
          <div class="tv-held-up" style={{ "--cards": shown.length + blind_count }}>
            {shown.map((each) => (
              <Card key={each.id} card={each} />
            ))}
            {Array.from({ length: blind_count }, (_, n) => (
              <CardBack key={n} />
            ))}
          </div>
        )}
        {(!few || promise) && (
          <Fit most={64}>
            {!few && goods({ cards: shown, blind: blind_count, promise: "" })}
            <PromiseText text={promise} />
          </Fit>
        )}
      </section>
    </div>
  );
}
