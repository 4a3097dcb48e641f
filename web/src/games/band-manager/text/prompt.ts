import type { TourView } from "../../../generated/band-manager";
import { capitalise, count } from "../../../ui/text";
import { isWaitedFor, legal, nameOf, namesOf } from "../../screens";
import { requestText } from "../negotiation/Offers";
import { goingWithoutBadge, type Play } from "../types";

export function prompt(play: Play): string {
  const { view } = play;
  const mine = isWaitedFor(view);
  const waiting = `Waiting for ${namesOf(play, view.actors)}`;
  switch (view.phase) {
    case "hire":
      return mine ? "Take a crew member for your entourage" : `${waiting} to take a crew member`;
    case "entourage":
      return mine
        ? "Add to your entourage and offer a swap, or pass"
        : `${waiting} to add to an entourage, or pass`;
    case "swap":
      return mine
        ? `${nameOf(play, view.active)} offers to swap entourages with you`
        : `${waiting} to answer a swap`;
    case "backstory":
      return mine ? "Tell your backstory from your two passion cards" : `${waiting} to tell a backstory`;
    case "vote":
      return mine ? "Vote for the best backstory" : `${waiting} to vote`;
    case "trade_in":
      return mine ? "Trade in a passion card, or keep both" : `${waiting} to trade in a passion card`;
    case "turn":
      return mine ? "Your turn: practise, or go on tour?" : `${waiting} to practise or tour`;
    case "divide":
      if (play.preview.booking)
        return mine ? "Your Booker: tap a career card in the spoils" : `${waiting} to take the Booker’s card`;
      return mine ? "Your pick: tap a card in the spoils" : `${waiting} to pick`;
    case "hand_limit": {
      const over = count(view.hand.length - play.preview.hand_limit, "card");
      return mine ? `Hand limit: bank or discard ${over}` : `${waiting} to get down to the hand limit`;
    }
    default:
      return view.tour ? negotiation(play, view.tour) : "";
  }
}

function negotiation(play: Play, tour: TourView): string {
  const { view } = play;
  const manager = nameOf(play, tour.manager);
  const others = view.actors.filter((seat) => seat !== tour.manager);
  const request = view.seat === null ? undefined : tour.asked[view.seat];
  if (request) return `${manager} asks you for ${requestText(play, request)}`;
  if (others.some((seat) => seat === view.seat)) {
    const member = tour.guests.some((seat) => seat === view.seat);
    return member
      ? `Agree to ${manager}’s tour${goingWithoutBadge(play) ? " with no badge" : ""}, or leave it`
      : `${manager} is going on tour. Make an offer, or stay out`;
  }
  const { missing, unbadged = [] } = play.preview.outlook ?? {};
  if (play.components.badge_optional && unbadged.length && !missing?.length) {
    if (view.seat === tour.manager) return "One guest must have a badge: ask for one, or admit one";
    if (unbadged.some((seat) => seat === view.seat && !(seat in tour.offers)))
      return "One guest must have a badge: offer yours, or leave";
  }
  if (view.seat === tour.manager) {
    if (legal(view, "set_out").length) return "The band is ready. Name it and set out";
    if (Object.keys(tour.offers).length) return "Your tour: admit offers and fill the grid";
    if (!others.length) return "Your tour: fill the grid, or ask for what it lacks";
  }
  if (!others.length) return `Waiting for ${manager} to put the tour together`;
  const owing = others.filter((seat) => tour.unanswered.includes(seat) || seat in tour.asked);
  const whose = view.seat === tour.manager ? "your" : `${manager}’s`;
  const what = owing.length ? `${namesOf(play, owing)} to answer` : `${namesOf(play, others)} to agree`;
  return `${capitalise(whose)} tour: waiting for ${what}`;
}
