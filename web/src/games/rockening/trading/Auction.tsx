import type { ComponentChildren } from "preact";
import type { AuctionView, Bid } from "../../../generated/rockening";
import { PlayerName } from "../../../table/PlayerName";
import { Button } from "../../../ui/controls/Button";
import { toast } from "../../../ui/overlays/Toast";
import { capitalise, classes, count } from "../../../ui/text";
import { nameOf, namesOf } from "../../screens";
import { Card, CardBack } from "../cards/Card";
import { CardThumbnail } from "../cards/CardViewer";
import { suggests } from "../hint";
import { useChoice } from "../hooks";
import { recentChanges } from "../recentChanges";
import { Hand } from "../table/Hand";
import { PhaseLayout } from "../table/PhaseLayout";
import { Members, PassAll, PromiseText } from "../table/parts";
import { goods } from "../text/describe";
import { canAct, fightsIn, NOT_PLAYING, type Play, type Props } from "../types";
import { TradeConfirmation } from "./TradeConfirmation";

interface AuctionBlockProps extends Props {
  auction: AuctionView;
  /** My own bid in the making, in place of the one that stands. */
  draft?: ComponentChildren;
  onTake?: (bid: Bid) => void;
}

/** In the order that the bidders first spoke, so that a new or changed bid moves no other. */
function inArrivalOrder({ events }: Play, bids: Bid[]): Bid[] {
  const since = events.slice(events.findLastIndex(({ type }) => type === "offered"));
  const place = ({ seat }: Bid) => since.findIndex((it) => it.type === "bid_made" && it.bid.seat === seat);
  return bids.toSorted((a, b) => place(a) - place(b));
}

/** The card on offer, and the bids side by side. */
export function AuctionBlock({ play, auction, draft, onTake }: AuctionBlockProps) {
  const { seller, card, bids, unanswered, passed } = auction;
  return (
    <div class="auction">
      <section class="lot" aria-label="Up for trade">
        <CardThumbnail card={card} flies />
        <div>
          <p>
            <PlayerName play={play} seat={seller} /> {seller === play.view.seat ? "offer" : "offers"}
            {bids.length > 0 && <b class="muted"> · {count(bids.length, "bid")}</b>}
          </p>
          <h2>
            <bdi>{card.band}</bdi>
          </h2>
          <Members card={card} />
        </div>
      </section>
      <div class="stack">
        <ul class="bids" aria-label="Bids">
          {draft}
          {inArrivalOrder(play, bids)
            .filter(({ seat }) => !draft || seat !== play.view.seat)
            .map((bid) => (
              <Standing key={bid.seat} play={play} bid={bid} onTake={onTake} />
            ))}
        </ul>
        {!bids.length && !draft && <p class="scrawl">{unanswered.length ? "No bids yet…" : "No takers."}</p>}
        {passed.length > 0 && <p class="small muted">{capitalise(namesOf(play, passed))} passed.</p>}
      </div>
    </div>
  );
}

export function BlindCards({ number }: { number: number }) {
  return (
    <>
      <CardBack />
      <b class="times">{number} blind</b>
    </>
  );
}

function Standing({ play, bid, onTake }: Props & { bid: Bid; onTake: AuctionBlockProps["onTake"] }) {
  const { seat, cards, blind, promise, revision } = bid;
  const whyNot = play.preview.blocked.take_bid[seat];
  const fresh = recentChanges(play).bids.has(revision);
  return (
    <li
      class={classes("bid", fresh && "fresh")}
      data-seat={seat}
      data-place={`bid-${seat}`}
      data-suggested={suggests(play, "take_bid")?.seat === seat || undefined}
    >
      <p class="row">
        <PlayerName play={play} seat={seat} />
        <span class="unseen">bids {goods(bid)}.</span>
        {cards.length > 0 && <small>{count(fightsIn(cards), "fight")}</small>}
      </p>
      <div class="cards">
        {cards.map((card) =>
          onTake ? (
            <Card key={card.id} card={card} piece={card.id} />
          ) : (
            <CardThumbnail key={card.id} card={card} flies />
          ),
        )}
        {cards.length === 1 && !blind && cards.map((card) => <Members key="who" card={card} />)}
        {blind > 0 && (
          <span class="blinds">
            <BlindCards number={blind} />
          </span>
        )}
      </div>
      <PromiseText text={promise} />
      {onTake && (
        <button
          type="button"
          class="take"
          aria-label={`Take this bid: ${goods(bid)}, from ${nameOf(play, seat)}`}
          aria-disabled={whyNot ? true : undefined}
          onClick={() => (whyNot ? toast(whyNot) : onTake(bid))}
        >
          <span>Take this bid</span>
        </button>
      )}
    </li>
  );
}

/** The seller's screen, and without its buttons an onlooker's. */
export function useSelling(play: Play) {
  const [taking, setTaking] = useChoice<Bid>(play);
  const { auction } = play.view;
  if (!auction) return null;
  const selling = canAct(play);
  const stands = auction.bids.some(({ revision }) => revision === taking?.revision);
  const mine = play.view.seat === auction.seller;
  const decline = () => play.send({ type: "decline_all" });
  const moves = !selling
    ? {
        left: !mine && <PassAll play={play} />,
        right: !mine && <Button whyNot={play.preview.blocked.bid ?? NOT_PLAYING}>Make bid</Button>,
      }
    : auction.bids.length
      ? {
          left: <Button onClick={decline}>Decline all</Button>,
          right: (
            <Button whyNot="Tap the bid that you want. You see the whole deal before you agree.">
              Choose a bid
            </Button>
          ),
        }
      : {
          right: (
            <Button kind={auction.unanswered.length ? undefined : "primary"} onClick={decline}>
              Keep my card
            </Button>
          ),
        };
  return (
    <PhaseLayout
      play={play}
      handArea={<Hand play={play} chosen={mine ? [auction.card.id] : []} fate="On offer" />}
      moves={moves}
      suggested={suggests(play, "decline_all") && (auction.bids.length ? "left" : "right")}
    >
      <AuctionBlock play={play} auction={auction} onTake={selling ? setTaking : undefined} />
      {taking && (
        <TradeConfirmation
          play={play}
          card={auction.card}
          seller={auction.seller}
          bid={taking}
          whyNot={!stands && "This bid has just been changed or withdrawn. Go back and look again."}
          onConfirm={() => play.send({ type: "take_bid", seat: taking.seat, revision: taking.revision })}
          onClose={() => setTaking(null)}
        />
      )}
    </PhaseLayout>
  );
}
