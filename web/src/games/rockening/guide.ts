import type { Guide } from "../../coach/guide/guide";
import type { Shapes } from "../../generated/rockening";
import { isWaitedFor } from "../screens";
import type { Play } from "./types";

// Four of these seldom make 100 fights and five often do, so Deadline comes after two to four turns.
const [FEWEST_FIGHTS, MOST_FIGHTS] = [14, 28];
const BAND = "\n[[bands]]\n";

function seasonedBandsOnly(standard: string): string {
  const [head = "", ...bands] = standard.split(BAND);
  const seasoned = bands.filter((band) => {
    const fights = Number(/^fights = (\d+)/m.exec(band)?.[1]);
    return fights >= FEWEST_FIGHTS && fights <= MOST_FIGHTS;
  });
  const figures = head
    .replace(/^name = .*/m, 'name = "First gig"')
    .replace(/^cards = .*/m, "cards = 14")
    .replace(/^(least|most) = .*/gm, "");
  return [figures, ...seasoned].join(BAND);
}

const onShow = (selector: string) => document.querySelector(selector) !== null;
const myTurn = ({ view }: Play) => view.active === view.seat && ["turn", "discard"].includes(view.phase);
const mayOffer = (play: Play) => myTurn(play) && play.view.phase === "turn";
const selling = ({ view }: Play) => view.auction?.seller === view.seat;
const bidding = (play: Play) => !!play.view.auction && !selling(play) && isWaitedFor(play.view);
const haveOffered = ({ events, view }: Play) =>
  events.some((event) => event.type === "offered" && event.seat === view.seat);
const haveAnswered = ({ events, view }: Play) =>
  events.some(
    (it) => (it.type === "passed" ? it : it.type === "bid_made" ? it.bid : null)?.seat === view.seat,
  );

export const guide: Guide<Shapes> = {
  bots: 2,
  options: {
    stakes: "practice",
    cards: "edition",
    theme: "A wedding band",
    round_limit: 5,
    playoff_limit: 0,
  },
  edition: seasonedBandsOnly,
  lessons: [
    {
      id: "goal",
      title: "Build a super band",
      text: "One member from each of your cards will join it. The best band wins the vote.",
      at: ".hand",
    },
    {
      id: "roles",
      title: "Cover the roles",
      text: "You want vocals, guitar, bass and drums, each from its own card. Dashed means missing.",
      at: ".roles",
    },
    {
      id: "look",
      title: "Your turn",
      text: "You have drawn a card. Now tap the card in your hand that you need least.",
      when: mayOffer,
      done: (play) => onShow(".focus.tapped") || haveOffered(play),
      at: ".hand",
    },
    {
      id: "offer",
      title: "Put it up for trade",
      text: "Choose a card and tap Offer. The others bid, and you can still say no. These cards are on loan: nothing is at stake.",
      when: mayOffer,
      done: haveOffered,
      at: ".moves > :nth-child(2)",
    },
    {
      id: "sell",
      title: "Weigh the bids",
      text: ({ view }) =>
        view.auction?.bids.length
          ? "Tap a bid to see both sides of the deal, or decline them all."
          : "Nobody wants that one, which happens. Keep it.",
      when: (play) => selling(play) && isWaitedFor(play.view),
      at: ({ view }) => (view.auction?.bids.length ? ".bids" : ".moves > :last-child"),
    },
    {
      id: "fights",
      title: "The race to 100",
      text: "A card’s big number is its fights. With 100 in hand, a player may call Deadline to end the game.",
      when: (play) => play.view.stage === "open" && myTurn(play),
      at: ".fights",
    },
    {
      id: "end",
      title: "End your turn",
      text: "Keep all your cards, or tap one and discard it. You may not end with more than five.",
      when: myTurn,
      at: ".moves",
    },
    {
      id: "bid",
      title: "Bid, or pass",
      text: "Want this card? Tap what you would give for it from your hand, then Make bid. If not, Pass.",
      when: bidding,
      at: ".lot",
    },
    {
      id: "deadline",
      title: "Call Deadline!",
      text: "You have 100 fights. Like your band? Call it, and the others get just one more turn each.",
      when: (play) => myTurn(play) && play.preview.spare_fights !== null,
      at: ".deadline",
    },
    {
      id: "blind",
      title: "Bid blind",
      text: "Blind adds an unseen card off your deck. It spares your hand, but it might be your best.",
      when: (play) => bidding(play) && haveAnswered(play),
      at: ".gauges .blind",
    },
    {
      id: "last",
      title: "Deadline is called",
      text: "Everybody but the caller has one last turn. Fights no longer count: only the band does.",
      when: ({ view }) => view.stage === "last_round" && ["turn", "auction", "discard"].includes(view.phase),
      at: ".masthead",
    },
    {
      id: "line-up",
      title: "Pick your line-up",
      text: "Here is a draft, with one member from each card. Change what you like, and present it when your turn comes.",
      when: ({ view }) => view.phase === "line_up" && view.legal.length > 0,
      at: ".moves > :last-child",
    },
    {
      id: "pitches",
      title: "The pitches",
      text: "Each band takes the stage in turn. Next band and Back show the others, and then you vote.",
      when: () => onShow(".pitch"),
      done: ({ view }) => view.results.length > 0 || onShow(".ballot"),
      at: ".moves > :last-child",
    },
    {
      id: "vote",
      title: "Vote in secret",
      text: "Tap the best band that is not yours, and cast your vote. Most votes wins; a tie goes to a runoff.",
      when: () => onShow(".ballot"),
      done: ({ view }) => view.phase === "over",
    },
  ],
  farewell:
    "In a full game you play your own deck, Deadline is further off, and a tied runoff is played off. A bid can hold cards, blind cards and, among friends, a promise. A trade between friends can be for keeps.",
};
