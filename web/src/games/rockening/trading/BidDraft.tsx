import { useContext } from "preact/hooks";
import type { AuctionView, Bid, Card, Draft } from "../../../generated/rockening";
import { playedByBot } from "../../../table/playedByBot";
import { Button } from "../../../ui/controls/Button";
import { useFocusKept } from "../../../ui/focus";
import { count, listOf } from "../../../ui/text";
import { nameOf } from "../../screens";
import { Hand } from "../hand/Hand";
import { cardsToTap, suggestedBid } from "../hint";
import { Stakes, useChoice, useForKeeps, useRoomy } from "../hooks";
import { PhaseLayout } from "../table/PhaseLayout";
import type { Action, Props } from "../types";
import { Bids } from "./Bids";
import { Lot } from "./Lot";
import { PromiseSheet } from "./PromiseSheet";
import { TradeConfirmation } from "./TradeConfirmation";

interface BidDraftProps extends Props {
  auction: AuctionView;
  draft: Draft;
  /** Null leaves the draft. */
  onChange: (draft: Draft | null) => void;
}

export const draftOf = (bid?: Bid): Draft => ({
  cards: bid?.cards.map(({ id }) => id) ?? [],
  blind: bid?.blind ?? 0,
  promise: bid?.promise ?? "",
});

const termsOf = ({ cards, blind, promise }: Draft) =>
  JSON.stringify([cards.toSorted(), blind, promise.trim()]);

/** The part of the draft to change next on the way to `wanted`, or else "send". */
function nextPart(draft: Draft, wanted: Draft) {
  if (cardsToTap(draft.cards, wanted.cards).length) return "cards";
  if (draft.blind !== wanted.blind) return draft.blind < wanted.blind ? "more" : "fewer";
  return draft.promise.trim() === wanted.promise ? "send" : "promise";
}

/** A bid that nobody has seen yet: cards from my hand, blind cards and a promise. */
export function BidDraft({ play, auction, draft, onChange }: BidDraftProps) {
  const { view, preview } = play;
  const { cannot_trade } = useContext(Stakes);
  const [forKeeps, roomy] = [useForKeeps(play), useRoomy()];
  const [sheet, setSheet] = useChoice<"promise" | "confirm">(play);
  useFocusKept(".held [tabindex='0']");

  const [{ blind }, promise] = [draft, draft.promise.trim()];
  const cards = view.hand.filter(({ id }) => draft.cards.includes(id));
  const made = auction.bids.find(({ seat }) => seat === view.seat);
  const edit = (change: Partial<Draft>) => onChange({ ...draft, ...change });
  const toggle = ({ id }: Card) =>
    edit({ cards: draft.cards.includes(id) ? draft.cards.filter((it) => it !== id) : [...draft.cards, id] });
  const contents = listOf(
    [
      cards.length && count(cards.length, "card"),
      blind && count(blind, "blind card"),
      promise && "a promise",
    ].filter((part) => typeof part === "string" && part) as string[],
  );
  const wanted = suggestedBid(play);
  const due = wanted && nextPart(draft, wanted);
  const next = !sheet && due;

  async function send() {
    setSheet(null);
    const terms: Action[] = [
      ...cards.map(({ id }): Action => ({ type: "add_card", card: id })),
      ...Array<Action>(blind).fill({ type: "add_blind" }),
      ...(promise ? [{ type: "promise", text: promise } as const] : []),
    ];
    if (await play.send({ type: "clear_draft" }, ...terms, { type: "make_bid" })) onChange(null);
  }

  const hand = (
    <Hand
      play={play}
      chosen={draft.cards}
      fate="In bid"
      onCard={toggle}
      suggested={next === "cards" ? cardsToTap(draft.cards, wanted?.cards ?? []) : []}
    />
  );
  const extras = (
    <div class="extras">
      <fieldset class="blind" aria-label="Blind cards" data-part="blind">
        <Button
          label="Take out a blind card"
          whyNot={!blind && "Your bid has no blind card."}
          suggested={next === "fewer"}
          onClick={() => edit({ blind: blind - 1 })}
        >
          −
        </Button>
        <p aria-live="polite">
          {count(blind, "blind card")} <small>random, off your deck</small>
        </p>
        <Button
          label="Add a blind card"
          whyNot={blind >= view.deck.length && `Your deck holds ${count(view.deck.length, "card")}.`}
          suggested={next === "more"}
          onClick={() => edit({ blind: blind + 1 })}
        >
          +
        </Button>
      </fieldset>
      <div data-part="promise">
        <Button
          whyNot={!promise && playedByBot(play.seats[auction.seller]) && "Bots take no promises."}
          suggested={next === "promise"}
          onClick={() => setSheet("promise")}
        >
          {promise ? "Your promise" : "Add a promise"}{" "}
          {promise && (
            <small class="clip" dir="auto">
              {promise}
            </small>
          )}
        </Button>
      </div>
    </div>
  );
  return (
    <PhaseLayout
      play={play}
      draft={{
        title: made ? "Changing your bid" : "Your bid, not sent yet",
        onCancel: () => onChange(null),
        suggestCancel: !sheet && !!play.suggested && !wanted,
      }}
      handArea={[roomy && hand, extras]}
      suggested={next === "send" && "right"}
      moves={{
        right: (
          <Button
            kind="primary"
            whyNot={
              cannot_trade ??
              preview.blocked.bid ??
              (contents
                ? made && termsOf(draft) === termsOf(draftOf(made)) && "This bid already stands."
                : "Tap a card in your hand, or add a blind card or a promise.")
            }
            onClick={forKeeps ? () => setSheet("confirm") : send}
          >
            Send bid <small>{contents ? `of ${contents}` : "when it has something in it"}</small>
          </Button>
        ),
      }}
    >
      {roomy ? (
        <div class="auction">
          <Lot play={play} auction={auction} />
          <Bids play={play} auction={auction} />
        </div>
      ) : (
        <>
          <Lot play={play} auction={auction} small />
          <h2 class="label">Tap the cards that you would give</h2>
          {hand}
        </>
      )}
      {sheet === "promise" && (
        <PromiseSheet
          play={play}
          to={nameOf(play, auction.seller)}
          text={draft.promise}
          wanted={wanted?.promise}
          onInput={(text) => edit({ promise: text })}
          onClose={() => setSheet(null)}
        />
      )}
      {sheet === "confirm" && (
        <TradeConfirmation
          play={play}
          card={auction.card}
          seller={auction.seller}
          bid={{ seat: view.seat ?? 0, cards, blind, promise }}
          advised={due === "send"}
          onConfirm={send}
          onClose={() => setSheet(null)}
        />
      )}
    </PhaseLayout>
  );
}
