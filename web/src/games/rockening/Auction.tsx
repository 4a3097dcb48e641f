import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AuctionView, Bid } from "../../generated/rockening";
import { namesOf } from "../../shell/play";
import { Who } from "../../shell/Who";
import { Button } from "../../ui/Button";
import { Tip } from "../../ui/Tip";
import { toast } from "../../ui/Toast";
import { capital, classes, count } from "../../ui/text";
import { cardLabel } from "./Card";
import { Deal } from "./Deal";
import { news } from "./news";
import { Cards, Members, Peek, Promised } from "./parts";
import { Hand, Stage } from "./Stage";
import { canAct, fightsIn, type Props } from "./types";

const BACKS_SHOWN = 3;

export type AuctionProps = Props & { auction: AuctionView };

interface BlockProps extends AuctionProps {
  /** My own bid in the making, in place of the one that stands. */
  draft?: ComponentChildren;
  onTake?: (bid: Bid) => void;
}

/** The card on offer, and the bids side by side. */
export function Block({ play, auction, draft, onTake }: BlockProps) {
  const { seller, card, bids, unanswered, passed } = auction;
  const fresh = news(play).bids;
  return (
    <div class="auction">
      <section class="lot" aria-label="Up for trade">
        <Peek card={card} />
        <div>
          <p>
            <Who play={play} seat={seller} /> {seller === play.view.seat ? "offer" : "offers"}
            {bids.length > 0 && <b class="muted"> · {count(bids.length, "bid")}</b>}
          </p>
          <h2>
            <bdi>{card.band}</bdi>
          </h2>
          <Members card={card} />
        </div>
      </section>
      <div class="stack">
        {draft && (
          <Tip id="rockening-bid">A blind card comes off your deck unseen. It could be your best.</Tip>
        )}
        <ul class="bids" aria-label="Bids">
          {draft}
          {bids
            .filter(({ seat }) => !draft || seat !== play.view.seat)
            .map((bid) => (
              <li
                key={bid.seat}
                class={classes("bid", fresh.has(bid.revision) && "fresh")}
                data-seat={bid.seat}
              >
                <p class="row">
                  <Who play={play} seat={bid.seat} />
                  <small>
                    {bid.cards.length > 0 && count(fightsIn(bid.cards), "fight")}
                    {bid.blind > 0 && ` +${bid.blind} blind`}
                  </small>
                </p>
                <Cards cards={bid.cards} hidden={Math.min(bid.blind, BACKS_SHOWN)} />
                <Promised text={bid.promise} />
                {onTake && (
                  <Button
                    kind="primary"
                    whyNot={play.preview.blocked.take_bid[bid.seat]}
                    onClick={() => onTake(bid)}
                  >
                    Take this bid
                  </Button>
                )}
              </li>
            ))}
        </ul>
        {!bids.length && !draft && <p class="scrawl">{unanswered.length ? "No bids yet…" : "No takers."}</p>}
        {passed.length > 0 && <p class="small muted">{capital(namesOf(play, passed))} passed.</p>}
      </div>
    </div>
  );
}

/** The seller's screen, and without its buttons an onlooker's. */
export function Selling({ play, auction }: AuctionProps) {
  const [taking, setTaking] = useState<Bid | null>(null);
  const selling = canAct(play);
  const stands = auction.bids.some(({ revision }) => revision === taking?.revision);
  return (
    <Stage
      play={play}
      pit={
        <Hand
          play={play}
          chosen={play.view.seat === auction.seller ? [auction.card.id] : []}
          onCard={(card) => toast(cardLabel(card))}
        />
      }
      actions={
        !selling ? (
          play.view.seat !== auction.seller && <p class="muted">{play.preview.blocked.bid}</p>
        ) : (
          <Button onClick={() => play.send({ type: "decline_all" })}>
            {auction.bids.length ? "Decline all" : "Keep my card"}
          </Button>
        )
      }
    >
      <Block play={play} auction={auction} onTake={selling ? setTaking : undefined} />
      {taking && (
        <Deal
          play={play}
          card={auction.card}
          seller={auction.seller}
          bid={taking}
          whyNot={!stands && "This bid has just been changed or withdrawn. Go back and look again."}
          onConfirm={() => play.send({ type: "take_bid", seat: taking.seat, revision: taking.revision })}
          onClose={() => setTaking(null)}
        />
      )}
    </Stage>
  );
}
