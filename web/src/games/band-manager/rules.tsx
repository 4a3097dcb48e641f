import { Member } from "./Crew";
import { crewOf, type Play, type Props, type Role } from "./types";

/** The crew who bend each step's rule. */
const CREW_AT: Partial<Record<Play["view"]["phase"], Role[]>> = {
  turn: ["teacher"],
  assemble: ["understudy", "promoter", "lawyer"],
  divide: ["publicist", "booker", "roadie", "merch_seller"],
  hand_limit: ["roadie"],
};

function steps({ components: { hand_limit } }: Play) {
  const backstory = {
    title: "Backstories",
    text: "Your two passion cards are why you took up music. Make a story of them. Everybody then votes in secret for somebody else’s, and the winner starts.",
  };
  const entourage = {
    title: "The entourage",
    text: "Everybody takes one crew member. Then, in turn, either pass, or add a crew member or a fan card and offer somebody your whole entourage for theirs. They choose, so add too much and you will lose it. Three things fill an entourage, and a round of passes ends the draft. Crew work for you all game, and the fans start banked.",
  };
  return {
    hire: entourage,
    entourage,
    swap: entourage,
    backstory,
    vote: backstory,
    trade_in: {
      title: "The quick game",
      text: "Last player first, each of you may give up one passion card for one of the strong career cards on offer.",
    },
    turn: {
      title: "Your turn",
      text: "Either practise, which draws you one secret career card, or manage a tour. Only tours bring fans, and you need not hold every card: the others can join.",
    },
    assemble: {
      title: "Assembling the band",
      text: "A tour is whole rows from the bottom up: one card of each suit, and a fan card on every level above the first. Passion cards fit any suit. The others offer cards and name a card for their badge, and the manager admits whom they like. A badge earns you picks and the card under it; each column holds one. Every member must agree, and any change to the grid asks them again. Alone, the manager takes all the spoils but keeps no card.",
    },
    divide: {
      title: "Dividing the spoils",
      text: "Each card on the grid pays as many cards as its value: fan cards from a fan slot, career cards from a career slot. The manager picks first. Then the badges take turns from hype to gear, round and round. At the end you keep your badged card, and the rest of the grid is discarded.",
    },
    hand_limit: {
      title: "The hand limit",
      text: `After a tour its manager, and nobody else, goes down to ${hand_limit} cards, by discarding others or by banking fan cards. Banked fans count, but cannot tour again.`,
    },
    over: {
      title: "The end",
      text: "Reaching the goal wins on the spot. If the fans run out for a whole round, or nobody can do anything, the player with most fans wins.",
    },
  };
}

export function rule(play: Play) {
  const { phase, players } = play.view;
  const { title, text } = steps(play)[phase];
  const exceptions = players.flatMap(({ crew }) => crew.filter((role) => CREW_AT[phase]?.includes(role)));
  const notes = exceptions.map((role) => `${crewOf(play, role).title}: ${crewOf(play, role).brief}.`);
  return { title, text: [text, ...notes].join(" ") };
}

export function HowToPlay({ play }: Props) {
  const { turn, assemble, divide, hand_limit, over, entourage } = steps(play);
  const crew = Object.keys(play.components.crew) as Role[];
  return (
    <>
      <p>
        Be the first to {play.components.fans_to_win} fans. You will need your rivals’ help to get them, and
        they will need yours.
      </p>
      {[turn, assemble, divide, hand_limit, over].map(({ title, text }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      {crew.length > 0 && (
        <section class="stack">
          <h3>{entourage.title}</h3>
          <p>{entourage.text}</p>
          {crew.map((role) => (
            <Member key={role} play={play} crew={role} />
          ))}
        </section>
      )}
    </>
  );
}
