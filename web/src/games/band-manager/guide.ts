import type { Guide } from "../../coach/guide/guide";
import type { Shapes } from "../../generated/band-manager";
import { isWaitedFor, legal, nameOf } from "../screens";
import { type Action, cardOf, type GameEvent, type Play } from "./types";

const GOAL = 8;
const CONFIRM = ".action-bar .primary";
const LEVEL_1 = '.slot[data-slot$="-1"]';

const may = (type: Action["type"]) => (play: Play) => legal(play.view, type).length > 0;
const managing = ({ view }: Play) => view.phase === "assemble" && view.tour?.manager === view.seat;
const invited = ({ view }: Play) =>
  view.phase === "assemble" && view.tour?.manager !== view.seat && isWaitedFor(view);
const holding = () => document.querySelector('.hand [aria-pressed="true"]') !== null;

const did =
  (type: GameEvent["type"]) =>
  ({ events, view }: Play) =>
    events.some(
      (event) =>
        event.type === type &&
        ("offer" in event ? event.offer.seat : "seat" in event && event.seat) === view.seat,
    );

/** A selector for the hand or, once a card is picked up, for the lowest slots that it fits. */
const handThenSlot = () => (holding() ? `${LEVEL_1}.lit` : ".hand .card");

export const guide: Guide<Shapes> = {
  bots: 2,
  options: { backstory: false },
  // With fewer worthless cards, the first few tours already pay.
  edition: (standard) =>
    standard
      .replace(/^name = .*/m, 'name = "First gig"')
      .replace(/^fans_to_win = \d+/m, `fans_to_win = ${GOAL}`)
      .replaceAll(/^value = 0\ncount = \d+/gm, "value = 0\ncount = 3"),
  lessons: [
    {
      id: "goal",
      title: "Win the crowd",
      text: `The first to ${GOAL} fans wins. Only tours bring fans, and you will need your rivals to fill one.`,
      at: ".players",
    },
    {
      id: "row",
      title: "A tour is a row",
      text: "It needs one card of each suit: hype, chops, riffs and gear. Your two passion cards fit any suit.",
      at: LEVEL_1,
    },
    {
      id: "pay",
      title: "Numbers pay",
      text: "A 2 on this fan slot pays 2 fan cards. On a career slot it pays 2 career cards, for your next tours.",
      at: '[data-slot="hype-1"]',
    },
    {
      id: "pick",
      title: "Share the spoils",
      text: "The manager picks first, then the badges from left to right. Tap a card. Yellow ones are fans.",
      when: may("pick"),
      done: did("picked"),
      at: ".pot .card",
    },
    {
      id: "agree",
      title: "Everybody must agree",
      text: "The row is full. This box shows what it pays and how many picks you get. Tap Agree, or leave.",
      when: may("agree"),
      done: did("agreed"),
      at: ".outlook",
    },
    {
      id: "draft",
      title: "Join a tour",
      text: (play) =>
        `${nameOf(play, play.view.active)} needs cards. Tap one of yours, then an empty slot in the bottom row.`,
      when: (play) => invited(play) && may("draft_card")(play),
      done: (play) => !!play.view.tour?.draft.cards.length || did("offered")(play),
      at: handThenSlot,
    },
    {
      id: "offer",
      title: "Your badge is your fee",
      text: "It has gone on your card. A badge earns you picks, and you take home the card under it. Make your offer.",
      when: (play) => invited(play) && may("make_offer")(play),
      done: did("offered"),
      at: CONFIRM,
    },
    {
      id: "turn",
      title: "Your turn",
      text: "Practice draws you one card. A tour that you manage gives you the first pick of its spoils. Go on tour!",
      when: may("go_on_tour"),
      done: did("tour_called"),
      at: CONFIRM,
    },
    {
      id: "lay",
      title: "Lay a card",
      text: "Tap one of your cards, then a slot in the bottom row. Put your best number on the fan slot.",
      when: may("lay"),
      done: did("laid"),
      at: handThenSlot,
    },
    {
      id: "admit",
      title: "Choose your band",
      text: "The others offer cards for a share. Tap an offer to try it on the shirt, and Admit the ones that you like.",
      when: may("admit"),
      done: ({ view }) => view.tour?.manager === view.seat && !!view.tour?.guests.length,
      at: ".offer.offering",
    },
    {
      id: "badge",
      title: "Place your badge",
      text: "Tap your badge, then a card in a column that has none. Without it you get the first pick and no more.",
      when: may("place_badge"),
      done: ({ view }) => view.tour?.manager === view.seat && (view.seat ?? -1) in (view.tour?.badges ?? {}),
      at: () => (holding() ? ".slot.lit" : ".pin"),
    },
    {
      id: "fill",
      title: "Fill the gaps",
      text: "Lay more cards, tap an empty slot to ask somebody for one, or let “Suggest a tour” arrange it.",
      when: (play) =>
        managing(play) && !!play.preview.outlook?.missing.length && !play.view.tour?.unanswered.length,
      done: (play) => may("set_out")(play) || did("tour_set_out")(play),
      at: ".slot.lacking",
    },
    {
      id: "set-out",
      title: "Hit the road",
      text: "Everybody agrees. Name your band and set out. Cards with no badge on them are spent.",
      when: may("set_out"),
      done: did("tour_set_out"),
      at: CONFIRM,
    },
    {
      id: "limit",
      title: "Travel light",
      text: ({ preview }) =>
        `After your own tour you keep ${preview.hand_limit} cards. Bank fans, which still count, or discard weak cards.`,
      when: ({ view }) => view.phase === "hand_limit" && isWaitedFor(view),
      at: ".hand",
    },
    {
      id: "levels",
      title: "Go bigger",
      text: "A second row has more fan slots. It needs the four suits again, and costs one fan card.",
      when: (play) =>
        did("picked")(play) &&
        did("tour_called")(play) &&
        isWaitedFor(play.view) &&
        play.view.hand.some((id) => cardOf(play, id).kind === "fan"),
      at: '.slot[data-slot$="-2"]',
    },
  ],
  farewell:
    "A full game runs to 27 fans, with more weak cards in the deck. Tours grow to four levels, and nobody should help a rival who is about to win.",
};
