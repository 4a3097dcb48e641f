import { BulletList } from "../../../ui/BulletList";
import { Glyph } from "../../../ui/graphics/Icon";
import { isWaitedFor, legal, nameOf } from "../../screens";
import { DieFace } from "../board/pieces";
import { type Feature, type Play, type Props, tilesOf } from "../types";
import { TILES } from "./tiles";

/** What the player whose turn it is has to do. */
export function expected({ view }: Play): string {
  const [claim, book] = [legal(view, "claim").length > 0, legal(view, "book").length > 0];
  const turn = claim && book ? "Claim or book a seat" : claim ? "Claim a seat" : "Book a seat";
  const steps = {
    turn,
    reroll: "Reroll a die, or keep them",
    insta_book: "Book a die onto your Insta-Book",
    second_claim: "Claim your second seat",
    order: "Pick the stage that plays next",
    take: "Take a new die",
    over: "The festival is over",
  };
  return `${steps[view.phase]}.`;
}

const OTHERS = {
  turn: "claim or book a seat",
  reroll: "reroll or keep their dice",
  insta_book: "book an Insta-Book",
  second_claim: "claim a second seat",
  order: "put the stages in order",
  take: "take a die",
  over: "",
};

export function prompt(play: Play): string {
  const { view } = play;
  const step = expected(play).slice(0, -1);
  if (view.ending) return step;
  if (isWaitedFor(view) && view.legal.length)
    return view.phase === "turn" ? `Your turn: ${step.toLowerCase()}` : step;
  return `Waiting for ${nameOf(play, view.active)} to ${OTHERS[view.phase]}`;
}

function topics({ view, components: { open_seats, secret_dice, unscored_marker_stays } }: Play) {
  return {
    turn: {
      title: "Claim or book",
      points: [
        "Claim: put a seat tile on an empty hex.",
        `Or book: put a die on one of your open seats. With ${open_seats} open seats you must book.`,
        "Dice of one colour that touch are a family, whoever owns them. A die that joins one scores a point for each die there that shows its instrument, itself included.",
      ],
    },
    reroll: {
      title: "The reroll",
      points: [
        "Each seat that you claim lets you reroll one die. Its colour stays, and its instrument may change.",
      ],
    },
    stages: {
      title: "Stages",
      points: [
        "A stage plays when every normal hex around it holds a die. Its listeners are the dice beside it and all their families.",
        "Each token on it pays its rating to whoever has most listeners with that instrument. They take the token, and the rating drops.",
        "A tie splits the points, rounded down. The token goes to the player who set the stage off if they are in the tie, or else to nobody.",
        `If no listener has the instrument, its token leaves the game and the rating ${unscored_marker_stays ? "stays" : "still drops"}.`,
      ],
    },
    take: {
      title: "A new die",
      points: [
        "After booking, take a die from the queue as it lies, or a random one from the bag.",
        "You take none once all your seats are placed.",
        ...(secret_dice
          ? [
              "Your rival cannot see your dice, but does see what you take from the queue.",
              view.options.memory_aids
                ? "Memory aids are on, so such a die stays on show, and an eye marks those of yours. After any reroll only its colour is certain."
                : "Memory aids are off, so you must each remember what the other took.",
            ]
          : []),
      ],
    },
    over: {
      title: "Banners and the end",
      points: [
        "The largest family of each colour has its banner, and a family that draws level takes it.",
        "The game ends when every seat is booked. Then, in each banner family, whoever has most dice with an instrument scores a point for each of their tokens of it. In a tie, all do.",
        "Most points wins, then most tokens.",
      ],
    },
  };
}

function Example() {
  const die = (face: Feature) => <DieFace die={{ colour: "green", face }} />;
  return (
    <p class="example">
      <span>
        {die("keys")} {die("brass")} {die("keys")}
      </span>
      joined by {die("keys")} <b>scores 3</b>
    </p>
  );
}

export function rule(play: Play) {
  const { turn, reroll, stages, take, over } = topics(play);
  const power = ({ title, power }: (typeof TILES)["basic"]) => ({ title, points: [power, ...reroll.points] });
  const order = {
    title: "The running order",
    points: [
      "These stages share an instrument, whose rating drops each time it scores, so you choose which goes first.",
      ...stages.points,
    ],
  };
  const [insta_book, second_claim] = [power(TILES.insta_book), power(TILES.double_claim)];
  const { title, points } = { turn, reroll, insta_book, second_claim, order, take, over }[play.view.phase];
  const booking = play.view.phase === "turn";
  const text = (
    <>
      {booking && <Example />}
      <BulletList points={booking ? [...points, ...stages.points.slice(0, 2)] : points} />
    </>
  );
  return { title, text };
}

export function HowToPlay({ play }: Props) {
  return (
    <>
      <p>
        You are a booking agent at a jazz festival. The dice are fans: seat them with their families, and in
        earshot of the instruments that they love.
      </p>
      {Object.values(topics(play)).map(({ title, points }) => (
        <section key={title}>
          <h3>{title}</h3>
          <BulletList points={points} />
        </section>
      ))}
      <h3>Seats</h3>
      {tilesOf(play).map((tile) => (
        <p key={tile}>
          <Glyph path={TILES[tile].path} /> <b>{TILES[tile].title}.</b> {TILES[tile].power}
        </p>
      ))}
    </>
  );
}
