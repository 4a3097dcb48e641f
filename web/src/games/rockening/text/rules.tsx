import { Criteria, Tastes } from "../fight/Audience";
import { ThemeInFull } from "../theme/ThemeInFull";
import type { Play, Props } from "../types";

const LATEST = {
  offer: "You may put cards up for trade, one at a time, until one sells. Then you may discard one.",
  showing:
    "Bands are presented in turn, from the caller, and each is shown at once. Yours is secret until then, so you can change it to answer an earlier pitch.",
  others: "Each of the others has a turn too, only to trade: it has no draw and no discard.",
};
const VERSION_1 = {
  offer: "You may put one card up for trade, and then discard one.",
  showing: "Nobody sees it until all are ready. Then the bands are shown in turn, from the caller.",
  others: "The others may only bid.",
};

function steps({ components: { hand_limit }, view: { deadline, options, rules } }: Play) {
  const { offer, showing, others } = rules === 1 ? VERSION_1 : LATEST;
  return {
    turn: {
      title: "A turn",
      text: `A card is drawn for you. ${offer} You must finish with ${hand_limit} or fewer, so more can go if they have to. With ${deadline} fights left in your hand you may call Deadline. Play moves to the right, along the row of players.`,
    },
    auction: {
      title: "A trade",
      text: "Everybody else bids or passes at once. A bid is any mix of cards from your hand, blind cards off your deck and a promise, and you can change it until one is taken. The seller takes one bid or none. At a table for keeps the cards change owners for good; a practice table changes no collection. Bots take no promises.",
    },
    last_round: {
      title: "Deadline",
      text: `Everybody but the caller has one last turn, and anybody may still bid. Then each hand is cut to the band limit of ${options.band_size}. With a limit under ${hand_limit}, you may discard as many as you like in that last turn.`,
    },
    line_up: {
      title: "The line-up",
      text: `Take exactly one member from each of your cards, and give each any role. Name the band, and type a pitch or make it aloud. ${showing} If a clock runs out, your band goes in as you have it.`,
    },
    vote: {
      title: "The vote",
      text: "Everybody votes for a band other than their own, and most votes wins. Votes are hidden until all are in, and then everybody sees who voted for what. A tie goes to a runoff between the leaders, in which everybody votes again.",
    },
    playoff: {
      title: "A playoff",
      text: `If the runoff ties too, those still level each take one more turn, in which anybody may bid. ${others} The tied players pitch again, and everybody votes. Bands that are level after ${options.playoff_limit} playoffs share the win.`,
    },
  };
}

export function rule(play: Play) {
  const { phase, stage } = play.view;
  const all = steps(play);
  if (phase === "trim") return all.last_round;
  if (phase === "over") return all.vote;
  if (phase !== "turn" && phase !== "discard") return all[phase];
  if (play.view.trade_only) return all.playoff;
  return stage === "open" ? all.turn : { ...all[stage], text: `${all[stage].text} ${TURN_IN_SHORT}` };
}

const TURN_IN_SHORT = "In a turn you draw, may make one trade, and may discard.";

export function HowToPlay({ play }: Props) {
  return (
    <>
      <p>
        Each card is a band. Gather a hand, take one member from every card to form a super band, and talk the
        others into voting for it.
      </p>
      <p>
        A card’s big number is the fights, or song contests, that its band has entered. A gold card has 20 or
        more. The coloured words are what its members play.
      </p>
      <ThemeInFull play={play} />
      {Object.values(steps(play)).map(({ title, text }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <section>
        <h3>What the bots judge by</h3>
        <Criteria play={play} />
        <Tastes play={play} />
      </section>
    </>
  );
}
