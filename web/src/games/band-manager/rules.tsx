import type { Play, Props } from "./types";

function steps({ components: { hand_limit } }: Play) {
  const backstory = {
    title: "Backstories",
    text: "Your two passion cards are why you took up music. Make a story of them. Everybody then votes in secret for somebody else’s, and the winner starts.",
  };
  return {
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

export const rule = (play: Play) => steps(play)[play.view.phase];

export function HowToPlay({ play }: Props) {
  const { turn, assemble, divide, hand_limit, over } = steps(play);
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
    </>
  );
}
