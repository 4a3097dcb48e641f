import { BulletList } from "../../../ui/BulletList";
import { CardFace } from "../cards/Card";
import { CrewCard } from "../cards/Crew";
import type { Play, Props, Role } from "../types";

/** The crew whose abilities change each step's rule. */
const CREW_AT: Partial<Record<Play["view"]["phase"], Role[]>> = {
  turn: ["teacher"],
  assemble: ["understudy", "promoter", "lawyer"],
  divide: ["publicist", "booker", "roadie", "merch_seller"],
  hand_limit: ["roadie"],
};

interface Step {
  title: string;
  points: string[];
}

function steps({
  view,
  components: { hand_limit, fans_to_win, badge_optional },
}: Play): Record<Play["view"]["phase"], Step> {
  const backstory = {
    title: "Backstories",
    points: [
      "Your two passion cards are why you took up music. Make a story of them.",
      "Everybody then votes in secret for somebody else’s, and the winner starts.",
    ],
  };
  const entourage = {
    title: "The entourage",
    points: [
      "Everybody takes one crew member, who works for them all game.",
      "Then, in turn, pass, or add a crew member or a fan card and offer somebody your whole entourage for theirs. They choose, so add too much and you will lose it.",
      "Three things fill an entourage, and a round of passes ends the draft. The fans start banked.",
    ],
  };
  return {
    hire: entourage,
    entourage,
    swap: entourage,
    backstory,
    vote: backstory,
    trade_in: {
      title: "The quick game",
      points: [
        "Last player first, each of you may give up one passion card for one of the strong career cards on offer.",
      ],
    },
    turn: {
      title: "Your turn",
      points: [
        "Practise, and draw one secret career card.",
        "Or manage a tour. Only tours bring fans, and you need not hold every card: the others can join.",
        view.options.memory_aids
          ? "Memory aids are on. Everybody is shown all fan totals, and the cards that were seen going into a hand. An eye marks those of yours."
          : "Memory aids are off. You are shown only the fans that the others have banked, so remember what they pick.",
      ],
    },
    assemble: {
      title: "Assembling the band",
      points: [
        "A tour is whole rows from the bottom up: one card of each suit, and a fan card on every level above the first. Passion cards fit any suit.",
        "The others offer cards and name a card for their badge. The manager admits whom they like.",
        "A badge earns you picks and the card under it. Each column holds one.",
        badge_optional
          ? "A guest may bring cards and no badge, and then picks nothing and keeps nothing. At least one guest must have a badge."
          : "Every guest must have a badge. The manager may go without.",
        "Every member must agree, and any change to the grid asks them again.",
        "Alone, the manager takes all the spoils but keeps no card.",
      ],
    },
    divide: {
      title: "Dividing the spoils",
      points: [
        "Each card on the grid pays as many cards as its value: fan cards from a fan slot, career cards from a career slot.",
        "The manager picks first. Then the badges take turns from hype to gear, round and round.",
        "You keep your badged card, and the rest of the grid is discarded.",
      ],
    },
    hand_limit: {
      title: "The hand limit",
      points: [
        `After a tour its manager, and nobody else, goes down to ${hand_limit} cards.`,
        "Discard career or passion cards, or bank fan cards. Banked fans count, but cannot tour again.",
      ],
    },
    over: {
      title: "The end",
      points: [
        `Reaching ${fans_to_win} fans wins on the spot.`,
        "If the fans run out for a whole round, or nobody can do anything, the player with most fans wins.",
      ],
    },
  };
}

/** A card on each kind of slot, and what it pays. */
function Example() {
  const samples = [
    ["fan", { id: "", kind: "hype", value: 2, title: "" }],
    ["career", { id: "", kind: "gear", value: 3, title: "" }],
  ] as const;
  return (
    <div class="example always-dark">
      {samples.map(([pays, card]) => (
        <p key={pays} class={`row pays-${pays}`}>
          <span class="card" role="img" aria-label={`${card.kind} ${card.value}`}>
            <CardFace card={card} />
          </span>
          on a {pays} slot pays {card.value} {pays} cards
        </p>
      ))}
    </div>
  );
}

export function rule(play: Play) {
  const { phase, players } = play.view;
  const { title, points } = steps(play)[phase];
  const exceptions = players.flatMap(({ crew }) => crew.filter((role) => CREW_AT[phase]?.includes(role)));
  const text = (
    <>
      {(phase === "assemble" || phase === "divide") && <Example />}
      <BulletList points={points} />
      {exceptions.map((role) => (
        <CrewCard key={role} play={play} crew={role} />
      ))}
    </>
  );
  return { title, text };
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
      {[turn, assemble, divide, hand_limit, over].map(({ title, points }) => (
        <section key={title}>
          <h3>{title}</h3>
          <BulletList points={points} />
        </section>
      ))}
      {crew.length > 0 && (
        <section class="stack">
          <h3>{entourage.title}</h3>
          <BulletList points={entourage.points} />
          {crew.map((role) => (
            <CrewCard key={role} play={play} crew={role} />
          ))}
        </section>
      )}
    </>
  );
}
