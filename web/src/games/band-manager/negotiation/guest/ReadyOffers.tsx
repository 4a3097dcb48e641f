import type { Deal, ReadyOffer } from "../../../../generated/band-manager";
import { count } from "../../../../ui/text";
import { nameOf, namesOf } from "../../../screens";
import { draftAfter } from "../../hint";
import { stepIf } from "../../marks";
import { DealInWords } from "../../text/terms";
import type { Action, Play, Props } from "../../types";
import { offerKey } from "./accepted";

export const OFFERING: Action["type"][] = ["draft_card", "undraft_card", "draft_badge", "make_offer"];

/** The ready offer that the coach's move amounts to. */
export function coachsOffer(play: Play): ReadyOffer | undefined {
  if (!stepIf(play, OFFERING) || play.suggested?.at(-1)?.type !== "make_offer") return undefined;
  const wanted = offerKey(draftAfter(play, play.suggested));
  return play.preview.ready_offers.find(({ deal }) => offerKey(deal) === wanted);
}

/** What bears on an offer's chances with the manager. */
export function Competition({ play, deal, displaces }: Props & { deal: Deal; displaces: boolean }) {
  return (
    <span class="muted">
      {deal.gaps ? ` It leaves ${count(deal.gaps, "gap")}.` : " It fills the grid."}
      {deal.rivals.length > 0 && ` It competes with ${namesOf(play, deal.rivals)}.`}
      {displaces && ` ${nameOf(play, play.view.active)} would have to make room.`}
    </span>
  );
}

interface ReadyOffersProps extends Props {
  title?: string;
  chosen?: ReadyOffer;
  onChoose: (offer: ReadyOffer) => void;
}

export function ReadyOffers({ play, title, chosen, onChoose }: ReadyOffersProps) {
  const coachs = coachsOffer(play);
  if (!play.preview.ready_offers.length) return null;
  return (
    <section class="options" aria-label="Ready offers" data-part="ready-offers">
      {title && <h2>{title}</h2>}
      {play.preview.ready_offers.map((offer) => (
        <button
          key={offerKey(offer.deal)}
          type="button"
          class="option"
          aria-pressed={offer === chosen}
          data-suggested={(offer === coachs && offer !== chosen) || undefined}
          onClick={() => onChoose(offer)}
        >
          <DealInWords play={play} mine deal={offer.deal} title={offer.label} />
          <Competition play={play} deal={offer.deal} displaces={offer.displaces} />
          {offer.caution && <span class="warning"> {offer.caution}</span>}
        </button>
      ))}
    </section>
  );
}
