import type { AuctionView } from "../../../generated/rockening";
import { PlayerName } from "../../../table/PlayerName";
import { CardList, CardThumbnail } from "../cards/CardViewer";
import { useRoomy } from "../hooks";
import { FITS, notesOn, roleChanges } from "../text/band";
import type { Props } from "../types";

/** The card on offer. On a phone it is `small` where something else is being decided. */
export function Lot({ play, auction, small }: Props & { auction: AuctionView; small?: boolean }) {
  const { seller, card } = auction;
  const mine = seller === play.view.seat;
  const deal = play.preview.deals.find(({ seat }) => seat === seller);
  const notes = mine ? notesOn(play, card) : [...roleChanges(deal), ...(deal?.on_theme.length ? [FITS] : [])];
  const offers = (
    <h2 class="label">
      <PlayerName play={play} seat={seller} /> {mine ? "offer" : "offers"}
    </h2>
  );
  return !useRoomy() && small ? (
    <section class="lot small-lot" aria-label="Up for trade" data-part="lot">
      {offers}
      <CardList cards={[card]} notes={() => notes} flies />
    </section>
  ) : (
    <section class="lot" aria-label="Up for trade" data-part="lot">
      <CardThumbnail card={card} flies />
      <div class="stack">
        {offers}
        {notes.map((note) => (
          <p key={note} class="scrawl">
            {note}
          </p>
        ))}
        {deal && !deal.gains.length && play.preview.roles_needed > 0 && <p>It fills no gap in your band.</p>}
        {card.flavour && <bdi class="typed">{card.flavour}</bdi>}
      </div>
    </section>
  );
}
