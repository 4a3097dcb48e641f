import type { ComponentChildren } from "preact";
import type { AuctionView, Bid } from "../../generated/rockening";
import { nameOf, namesOf } from "../../shell/play";
import { Who } from "../../shell/Who";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { capital, classes, count } from "../../ui/text";
import { Card, CardBack } from "./Card";
import { Deal } from "./Deal";
import { goods } from "./describe";
import { Hand } from "./Hand";
import { useChoice } from "./hooks";
import { Peek } from "./Look";
import { news } from "./news";
import { Members, PassAll, Promised } from "./parts";
import { Stage } from "./Stage";
import { suggests } from "./suggestion";
import { canAct, fightsIn, NOT_PLAYING, type Play, type Props } from "./types";

interface BlockProps extends Props {
  auction: AuctionView;
  /** My own bid in the making, in place of the one that stands. */
  draft?: ComponentChildren;
  onTake?: (bid: Bid) => void;
}

/** In the order that the bidders first spoke, so that a new or changed bid moves no other. */
function asTheyCame({ events }: Play, bids: Bid[]): Bid[] {
  const since = events.slice(events.findLastIndex(({ type }) => type === "offered"));
  const place = ({ seat }: Bid) => since.findIndex((it) => it.type === "bid_made" && it.bid.seat === seat);
  return bids.toSorted((a, b) => place(a) - place(b));
}

/** The card on offer, and the bids side by side. */
export function Block({ play, auction, draft, onTake }: BlockProps) {
  const { seller, card, bids, unanswered, passed } = auction;
  return (
    <div class="auction">
      <section class="lot" aria-label="Up for trade">
        <Peek card={card} flies />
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
        <ul class="bids" aria-label="Bids">
          {draft}
          {asTheyCame(play, bids)
            .filter(({ seat }) => !draft || seat !== play.view.seat)
            .map((bid) => (
              <Standing key={bid.seat} play={play} bid={bid} onTake={onTake} />
            ))}
        </ul>
        {!bids.length && !draft && <p class="scrawl">{unanswered.length ? "No bids yet…" : "No takers."}</p>}
        {passed.length > 0 && <p class="small muted">{capital(namesOf(play, passed))} passed.</p>}
      </div>
    </div>
  );
}

export function Blind({ number }: { number: number }) {
  return (
    <>
      <CardBack />
      <b class="times">{number} blind</b>
    </>
  );
}

function Standing({ play, bid, onTake }: Props & { bid: Bid; onTake: BlockProps["onTake"] }) {
  const { seat, cards, blind, promise, revision } = bid;
  const whyNot = play.preview.blocked.take_bid[seat];
  const fresh = news(play).bids.has(revision);
  return (
    <li
      class={classes("bid", fresh && "fresh")}
      data-seat={seat}
      data-place={`bid-${seat}`}
      data-suggested={suggests(play, "take_bid")?.seat === seat || undefined}
    >
      <p class="row">
        <Who play={play} seat={seat} />
        <span class="unseen">bids {goods(bid)}.</span>
        {cards.length > 0 && <small>{count(fightsIn(cards), "fight")}</small>}
      </p>
      <div class="cards">
        {cards.map((card) =>
          onTake ? (
            <Card key={card.id} card={card} piece={card.id} />
          ) : (
            <Peek key={card.id} card={card} flies />
          ),
        )}
        {cards.length === 1 && !blind && cards.map((card) => <Members key="who" card={card} />)}
        {blind > 0 && (
          <span class="blinds">
            <Blind number={blind} />
          </span>
        )}
      </div>
      <Promised text={promise} />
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
    <Stage
      play={play}
      pit={<Hand play={play} chosen={mine ? [auction.card.id] : []} fate="On offer" />}
      moves={moves}
      suggested={suggests(play, "decline_all") && (auction.bids.length ? "left" : "right")}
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
