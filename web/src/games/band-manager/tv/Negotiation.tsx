import type { ComponentChildren } from "preact";
import { PlayerName } from "../../../table/PlayerName";
import { Fit } from "../../../tv/Fit";
import { classes, count } from "../../../ui/text";
import { CardChips } from "../cards/Card";
import { Figures } from "../negotiation/TheTable";
import { Shirt } from "../table/TourGrid";
import { placeName, requestText } from "../text/terms";
import { cardsOf, type Play, seatsFrom, shareOf, slotName, type TourProps, thisNegotiation } from "../types";

const REFUSALS: Record<string, string> = {
  declined: "stays out",
  turned_down: "was turned down",
  kicked: "was kicked off",
  left: "left the tour",
};

/** Why somebody who has answered is not in the band. */
function refusal(play: Play, seat: number): ComponentChildren {
  const event = thisNegotiation(play).findLast(
    (it) => it.type in REFUSALS && "seat" in it && it.seat === seat,
  );
  const reason = event && "text" in event && event.text;
  return (
    <>
      {REFUSALS[event?.type ?? "declined"]} {reason && <q dir="auto">{reason}</q>}
    </>
  );
}

/** Where a player stands with this tour. */
function Terms({ play, tour, seat }: TourProps & { seat: number }) {
  const [offer, request] = [tour.offers[seat], tour.asked[seat]];
  const chips = (cards: { card: string }[]) =>
    cards.length ? <CardChips play={play} cards={cards.map(({ card }) => card)} /> : "no card";
  if (request) return <>is asked for {requestText(play, request)}</>;
  if (offer)
    return (
      <>
        offers {chips(offer.cards)},{" "}
        {offer.badge ? `with a badge on ${slotName(play, offer.badge)}` : "with no badge"}
      </>
    );
  if (seat !== tour.manager && !tour.guests.includes(seat))
    return tour.unanswered.includes(seat) ? "is thinking…" : refusal(play, seat);
  const { outlook } = play.preview;
  const share = outlook?.missing.length ? undefined : shareOf(outlook, seat);
  const laid = cardsOf(tour, seat);
  return (
    <>
      {seat === tour.manager ? "manages" : tour.agreed.includes(seat) ? "agrees" : "has yet to agree"}
      {laid.length > 0 && <>, and gives {chips(laid)}</>}
      {!!share?.first_pick && `. Picks ${placeName(share.first_pick)}, for ${count(share.picks, "card")}`}
    </>
  );
}

/** The grid as it stands, and each player's part in the deal. */
export function Negotiation({ play, tour }: TourProps) {
  const { outlook } = play.preview;
  const standing = (seat: number) =>
    seat === tour.manager || tour.agreed.includes(seat)
      ? "settled"
      : seat in tour.offers
        ? "offering"
        : tour.guests.includes(seat) && "joined";
  return (
    <div class="tv-negotiation">
      <Shirt play={play} offers={Object.values(tour.offers)} allLevels />
      <ul aria-label="The deal">
        {seatsFrom(play, tour.manager).map((seat) => (
          <li key={seat} class={classes(standing(seat))} data-place={`offer-${seat}`}>
            <Fit most={40}>
              <PlayerName play={play} seat={seat} /> <Terms play={play} tour={tour} seat={seat} />
            </Fit>
          </li>
        ))}
        <li class="sums">
          <Fit most={38}>{outlook && <Figures play={play} outlook={outlook} label="The tour so far" />}</Fit>
        </li>
      </ul>
    </div>
  );
}
