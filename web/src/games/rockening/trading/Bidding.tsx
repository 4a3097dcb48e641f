import { useContext } from "preact/hooks";
import type { Card, Draft } from "../../../generated/rockening";
import { playedByBot } from "../../../table/playedByBot";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { classes, count } from "../../../ui/text";
import { nameOf } from "../../screens";
import { Card as CardFace } from "../cards/Card";
import { suggests } from "../hint";
import { Stakes, useChoice } from "../hooks";
import { Hand } from "../table/Hand";
import { PhaseLayout } from "../table/PhaseLayout";
import { PassAll, PromiseText } from "../table/parts";
import { type Action, canAct, fightsIn, type Play } from "../types";
import { AuctionBlock, BlindCards } from "./Auction";
import { TradeConfirmation } from "./TradeConfirmation";
import { useUnsentBid } from "./useUnsentBid";

const NO_DRAFT: Draft = { cards: [], blind: 0, promise: "" };

export function useBidding(play: Play) {
  const { view, preview } = play;
  const { for_keeps, cannot_trade } = useContext(Stakes);
  const [edited, setEdited] = useUnsentBid(play);
  const [sheet, setSheet] = useChoice<"promise" | "confirm">(play);
  const { auction } = view;
  if (!auction || !canAct(play) || view.seat === auction.seller) return null;

  const seller = play.seats[auction.seller];
  const made = auction.bids.find(({ seat }) => seat === view.seat);
  const standing = made ? { ...made, cards: made.cards.map(({ id }) => id) } : NO_DRAFT;
  const draft = edited ?? standing;
  const { blind, promise } = draft;
  const edit = (change: Partial<Draft>) => setEdited({ ...draft, ...change });
  const toggle = ({ id }: Card) =>
    edit({ cards: draft.cards.includes(id) ? draft.cards.filter((it) => it !== id) : [...draft.cards, id] });
  const cards = view.hand.filter(({ id }) => draft.cards.includes(id));
  const empty = !cards.length && !blind && !promise.trim();
  const terms = (it: Draft) => JSON.stringify([it.cards.toSorted(), it.blind, it.promise.trim()]);
  const stands = made && terms(draft) === terms(standing);

  async function send(...actions: Action[]) {
    setSheet(null);
    if (await play.send(...actions)) setEdited(null);
  }
  const bid = () =>
    send(
      { type: "clear_draft" },
      ...cards.map(({ id }): Action => ({ type: "add_card", card: id })),
      ...Array.from({ length: blind }, (): Action => ({ type: "add_blind" })),
      { type: "promise", text: promise },
      { type: "make_bid" },
    );

  const mine = (
    <li class={classes("bid", !stands && "draft")} data-seat={view.seat}>
      <p class="row">
        <b>Your bid</b> <small>{stands ? "stands" : made ? "change not sent" : "not sent"}</small>
      </p>
      {empty && <p class="small muted">Tap cards in your hand. A blind card comes off your deck unseen.</p>}
      <div class="cards">
        {cards.map((card) => (
          <button key={card.id} type="button" onClick={() => toggle(card)}>
            <span class="unseen">Take out </span>
            <CardFace card={card} piece={card.id} />
          </button>
        ))}
        {blind > 0 && (
          <button type="button" onClick={() => edit({ blind: blind - 1 })}>
            <span class="unseen">Take out a blind card: </span>
            <BlindCards number={blind} />
          </button>
        )}
      </div>
      <PromiseText text={promise} />
    </li>
  );
  const pass = (
    <Button
      kind={empty ? "primary" : undefined}
      whyNot={
        auction.passed.includes(view.seat ?? -1) ? "You have passed. You may still bid." : preview.blocked.bid
      }
      onClick={() => send({ type: "pass" })}
    >
      {made ? "Withdraw" : "Pass"}
    </Button>
  );
  return (
    <PhaseLayout
      play={play}
      handArea={
        <Hand
          play={play}
          chosen={draft.cards}
          fate="In bid"
          onCard={toggle}
          after={empty ? undefined : preview.fights - fightsIn(cards) + auction.card.fights}
        >
          <div data-suggested={suggests(play, "add_blind") && true}>
            <Button
              class="blind"
              label="Add a blind card"
              whyNot={blind >= view.deck.length && `Your deck holds ${count(view.deck.length, "card")}.`}
              onClick={() => edit({ blind: blind + 1 })}
            >
              + Blind
            </Button>
          </div>
          <Button
            label="Add a promise"
            whyNot={playedByBot(seller) && "Bots take no promises."}
            onClick={() => setSheet("promise")}
          >
            + Promise
          </Button>
        </Hand>
      }
      suggested={suggests(play, "make_bid") ? "right" : suggests(play, "pass") && (made ? "left" : "middle")}
      moves={{
        left: made ? pass : <PassAll play={play} />,
        middle: !made && pass,
        right: (
          <Button
            kind="primary"
            whyNot={
              cannot_trade ??
              preview.blocked.bid ??
              (empty ? "Put something in your bid first." : stands && "This bid already stands.")
            }
            onClick={for_keeps === false ? bid : () => setSheet("confirm")}
          >
            {made ? "Change bid" : "Make bid"}
          </Button>
        ),
      }}
    >
      <AuctionBlock play={play} auction={auction} draft={mine} />
      {sheet === "promise" && (
        <Sheet title="A promise" onClose={() => setSheet(null)}>
          <form
            class="stack"
            onSubmit={(event) => {
              event.preventDefault();
              setSheet(null);
            }}
          >
            <label class="stack">
              What will you do for {nameOf(play, auction.seller)}?
              <input
                type="text"
                dir="auto"
                autofocus
                placeholder="I’ll mix your next song"
                maxLength={play.components.limits.promise}
                value={promise}
                onInput={(event) => edit({ promise: event.currentTarget.value })}
              />
            </label>
            <Button submit kind="primary">
              Done
            </Button>
          </form>
        </Sheet>
      )}
      {sheet === "confirm" && (
        <TradeConfirmation
          play={play}
          card={auction.card}
          seller={auction.seller}
          bid={{ seat: view.seat ?? 0, cards, blind, promise: promise.trim() }}
          onConfirm={bid}
          onClose={() => setSheet(null)}
        />
      )}
    </PhaseLayout>
  );
}
