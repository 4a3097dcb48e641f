import type { TourView } from "../../../generated/band-manager";
import { count } from "../../../ui/text";
import { isWaitedFor, legal, nameOf, namesOf } from "../../screens";
import { crewOf, goingWithoutBadge, isValid, type Play } from "../types";
import { requestText } from "./terms";

/** More letters than this would take a third line of a phone's top bar. */
const ROOM_FOR_NAMES = 32;

function briefly(play: Play, seats: number[]): string {
  const names = namesOf(play, seats);
  return names.length > ROOM_FOR_NAMES ? count(seats.length, "player") : names;
}

export function prompt(play: Play): string {
  const { view } = play;
  const mine = isWaitedFor(view);
  const waiting = `Waiting for ${briefly(play, view.actors)}`;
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
      if (play.preview.booking) {
        const { title } = crewOf(play, "booker");
        return mine
          ? `Your ${title}: tap a career card in the spoils`
          : `${waiting} to take the ${title}’s card`;
      }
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
  const me = play.view.seat;
  const mine =
    me === null ? undefined : me === tour.manager ? forManager(play, tour) : forGuest(play, tour, me);
  if (mine) return mine;
  const manager = nameOf(play, tour.manager);
  const others = play.view.actors.filter((seat) => seat !== tour.manager);
  if (!others.length)
    return `Waiting for ${manager} to ${isValid(play.preview.outlook) ? "set out" : "put the tour together"}`;
  const toAgree = tour.guests.filter((seat) => !tour.agreed.includes(seat));
  if (toAgree.length && play.orders?.some(({ type }) => type === "set_out"))
    return `Your tour sets out when ${briefly(play, toAgree)} ${toAgree.length > 1 ? "agree" : "agrees"}`;
  const owing = others.filter((seat) => tour.unanswered.includes(seat) || seat in tour.asked);
  const who = briefly(play, owing.length ? owing : others);
  const whose = me === tour.manager ? "Your" : `${manager}’s`;
  return `${whose} tour: waiting for ${who} to ${owing.length ? "answer" : "agree"}`;
}

/** Whether all that the tour lacks is a badge of any one guest's. */
function lacksOneBadge({ components, preview: { outlook } }: Play): boolean {
  return components.badge_optional && !!outlook?.unbadged.length && !outlook.missing.length;
}

function forManager(play: Play, tour: TourView): string | undefined {
  const { outlook, tours } = play.preview;
  if (legal(play.view, "set_out").length) return "Your tour is ready to set out";
  if (isValid(outlook)) return undefined;
  if (lacksOneBadge(play)) return "One guest must have a badge: ask for one, or admit one";
  const offers = Object.keys(tour.offers).length;
  if (offers && tours.length) return `You have ${count(offers, "offer")}. Choose a tour`;
  if (play.view.actors.length > 1) return undefined;
  return tours.length ? "Choose a tour, or arrange one by hand" : "Ask for what your tour needs, or give up";
}

function forGuest(play: Play, tour: TourView, me: number): string | undefined {
  const manager = nameOf(play, tour.manager);
  const request = tour.asked[me];
  if (request) return `${manager} asks you for ${requestText(play, request)}`;
  if (!tour.guests.includes(me))
    return isWaitedFor(play.view) ? `${manager} is going on tour. Make an offer, or stay out` : undefined;
  if (isWaitedFor(play.view))
    return `Agree to ${manager}’s tour${goingWithoutBadge(play) ? " with no badge" : ""}, or leave it`;
  return lacksOneBadge(play) && !(me in tour.offers)
    ? "One guest must have a badge: offer yours, or leave"
    : undefined;
}
