import { Button } from "../../../ui/controls/Button";
import { RovingToolbar } from "../../../ui/controls/RovingToolbar";
import { classes, count } from "../../../ui/text";
import { useDraft } from "../../useDraft";
import { CardButton } from "../cards/Card";
import { AbilitiesUsed } from "../cards/Crew";
import { reviews } from "../marks";
import { Layout } from "../table/Layout";
import { type Action, cardOf, inOrder, type Props } from "../types";
import { LastTour } from "./LastTour";

/** With more cards than this, a phone draws them small. */
const ROOMY_HAND = 15;

const cardsIn = (move: Action[] = []) =>
  move.flatMap((action) => (action.type === "bank" || action.type === "discard" ? [action.card] : []));

/** The manager chooses which cards to bank and discard. */
export function HandLimit({ play }: Props) {
  const { hand, legal, turns } = play.view;
  const { hand_limit, suggestion } = play.preview;
  const [own, setOwn] = useDraft<string[] | null>(play, `shedding ${turns}`, null);
  const over = hand.length - hand_limit;
  const chosen = (own ?? (play.suggested ? [] : cardsIn(suggestion?.move)))
    .filter((id) => hand.includes(id))
    .slice(-over);
  const move = legal.filter((action) => "card" in action && chosen.includes(action.card));
  const banked = move.filter(({ type }) => type === "bank").length;
  const parts = [banked && `Bank ${banked}`, move.length - banked && `Discard ${move.length - banked}`];
  // One more than is needed replaces the oldest choice, so that changing one's mind is one tap.
  const toggle = (id: string) =>
    setOwn(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id].slice(-over));

  const coachs = cardsIn(play.suggested).filter((id) => hand.includes(id));
  const next = coachs.length
    ? (chosen.find((id) => !coachs.includes(id)) ?? coachs.find((id) => !chosen.includes(id)))
    : undefined;
  return (
    <Layout
      play={play}
      actions={
        <Button
          kind="primary"
          class="wide"
          suggested={coachs.length > 0 && !next}
          whyNot={!move.length && `Choose ${count(over, "card")} from your hand.`}
          onClick={() => play.send(...move)}
        >
          {parts.filter(Boolean).join(" · ") || "Choose cards"}
          {move.length > 0 && move.length < over && <small>and then {over - move.length} more</small>}
        </Button>
      }
    >
      <p class="explainer">
        <b>
          You hold {hand.length} cards and may keep {hand_limit}. Tap those to give up.
        </b>{" "}
        A fan card is banked: it still counts, but cannot tour again. Any other card is discarded.
      </p>
      <div data-part="hand">
        <RovingToolbar
          class={classes("pot shedding", hand.length > ROOMY_HAND && "full")}
          label={`Your hand, ${count(hand.length, "card")}`}
        >
          {inOrder(play, hand).map((id) => (
            <CardButton
              key={id}
              play={play}
              id={id}
              chosen={chosen.includes(id)}
              suggested={id === next || reviews(play, id)}
              stamp={chosen.includes(id) && (cardOf(play, id).kind === "fan" ? "Bank" : "Discard")}
              onClick={() => toggle(id)}
            />
          ))}
        </RovingToolbar>
      </div>
      <AbilitiesUsed play={play} turnsBack={0} />
      <LastTour play={play} />
    </Layout>
  );
}
