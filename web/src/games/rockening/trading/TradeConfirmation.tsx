import type { Bid, Card } from "../../../generated/rockening";
import { nameOf } from "../../screens";
import { CardList } from "../cards/CardViewer";
import { useForKeeps } from "../hooks";
import { Question } from "../table/Question";
import type { Props } from "../types";
import { Goods } from "./Bids";

interface TradeConfirmationProps extends Props {
  seller: number;
  card: Card;
  bid: Omit<Bid, "revision">;
  whyNot?: string | false;
  advised: boolean;
  onConfirm: () => unknown;
  onClose: () => void;
}

/** A whole trade, for the seller who takes a bid or the bidder who makes one. */
export function TradeConfirmation({ seller, card, bid, ...question }: TradeConfirmationProps) {
  const { play } = question;
  const forKeeps = useForKeeps(play);
  const selling = seller === play.view.seat;
  const partner = selling ? bid.seat : seller;
  const other = nameOf(play, partner);
  const [give, get] = [`You give ${other}`, "You get"];
  const verb = selling ? "Trade" : "Bid";
  const warning = forKeeps ? (
    <>
      <b>{selling ? "This" : `If ${other} takes it, this`} changes your collection for good.</b> It cannot be
      undone.
      {!selling && bid.blind > 0 && " A blind card can be any card in your deck, even your best."}
      {bid.promise &&
        ` The promise stays on record until ${nameOf(play, seller)} ${selling ? "mark" : "marks"} it kept or forgiven.`}
      {(play.seats[partner]?.kind !== "human" || play.seats[partner].bot) &&
        " A card given to a bot does not come back after the game."}
    </>
  ) : (
    "This is not for keeps: the trade lasts for this game, and no collection changes."
  );
  return (
    <Question
      {...question}
      title={forKeeps ? `${verb} for keeps?` : `${selling ? "Take" : "Make"} this bid?`}
      yes={forKeeps ? `${verb} for keeps` : verb}
      warning={warning}
    >
      <div class="deal">
        <h3 class="label">{selling ? give : get}</h3>
        <CardList cards={[card]} />
        <h3 class="label">{selling ? get : give}</h3>
        <Goods {...bid} />
      </div>
    </Question>
  );
}
