import { useContext } from "preact/hooks";
import type { Bid, Card } from "../../../generated/rockening";
import { Button } from "../../../ui/controls/Button";
import { useTapGuard } from "../../../ui/hooks/useTapGuard";
import { Sheet } from "../../../ui/overlays/Sheet";
import { nameOf } from "../../screens";
import { Cards } from "../cards/CardViewer";
import { Stakes } from "../hooks";
import { PromiseText } from "../table/parts";
import { goods } from "../text/describe";
import { fightsIn, isolated, type Props } from "../types";

interface TradeConfirmationProps extends Props {
  seller: number;
  card: Card;
  bid: Omit<Bid, "revision">;
  whyNot?: string | false;
  onConfirm: () => unknown;
  onClose: () => void;
}

/** A trade in plain words, for the seller who takes a bid or the bidder who makes one. */
export function TradeConfirmation({
  play,
  seller,
  card,
  bid,
  whyNot,
  onConfirm,
  onClose,
}: TradeConfirmationProps) {
  // Until the server has answered, the trade is treated as for keeps.
  const forKeeps = useContext(Stakes).for_keeps ?? true;
  const unarmed = useTapGuard();
  const selling = seller === play.view.seat;
  const partner = selling ? bid.seat : seller;
  const other = nameOf(play, partner);
  const lot = { words: isolated(card.band), picture: <Cards cards={[card]} /> };
  const price = {
    words: goods(bid),
    picture: (
      <>
        <Cards cards={bid.cards} hidden={Math.min(bid.blind, 3)} />
        <PromiseText text={bid.promise} />
      </>
    ),
  };
  const [give, get] = selling ? [lot, price] : [price, lot];
  const fights = play.preview.fights + (selling ? 1 : -1) * (fightsIn(bid.cards) - card.fights);
  const verb = selling ? "Trade" : "Bid";
  return (
    <Sheet
      title={forKeeps ? `${verb} for keeps?` : `${selling ? "Take" : "Make"} this bid?`}
      onClose={onClose}
    >
      <div class="swap deal">
        <div>
          <h3>You give</h3>
          {give.picture}
        </div>
        <div>
          <h3>You get</h3>
          {get.picture}
        </div>
      </div>
      <p>
        {selling ? "You give" : `If ${other} takes this bid, you give`} {give.words}
        {selling && ` to ${other}`}, and get {get.words}.{" "}
        <b>
          {forKeeps
            ? "This changes your collection for good, and cannot be undone."
            : "This is a practice table: no collection changes."}
        </b>
        {forKeeps &&
          !selling &&
          bid.blind > 0 &&
          " A blind card can be any card in your deck, even your best."}
        {forKeeps &&
          bid.promise &&
          ` The promise stays on record until ${nameOf(play, seller)} ${selling ? "mark" : "marks"} it kept or forgiven.`}
        {forKeeps &&
          play.seats[partner]?.kind !== "human" &&
          " A card given to a bot does not come back after the game."}
      </p>
      {play.view.stage === "open" && (
        <p class="small muted">
          Your hand goes from {play.preview.fights} to {fights} fights
          {selling && bid.blind > 0 && ", and whatever comes blind"}.
        </p>
      )}
      {whyNot && <p class="warning">{whyNot}</p>}
      <div class="action-bar apart">
        <Button onClick={onClose}>Go back</Button>
        <Button kind="primary" class={unarmed} whyNot={whyNot} onClick={onConfirm}>
          {forKeeps ? `${verb} for keeps` : verb}
        </Button>
      </div>
    </Sheet>
  );
}
