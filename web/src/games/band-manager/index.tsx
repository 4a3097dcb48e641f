import "./cards.css";
import "./crew.css";
import "./gig.css";
import "./hand.css";
import "./negotiation.css";
import "./players.css";
import "./shirt.css";
import "./stage.css";
import type { Shapes } from "../../generated/band-manager";
import type { Screens } from "../../shell/play";
import { useFocusKept } from "../../ui/focus";
import { count } from "../../ui/text";
import { Assemble } from "./Assemble";
import { Chips } from "./Card";
import { Draft, Swap } from "./Draft";
import { describe } from "./describe";
import { flights } from "./flights";
import { guide } from "./guide";
import { describeMove } from "./hint";
import { LastTour } from "./LastTour";
import { Players } from "./Players";
import { prompt } from "./prompt";
import { useRiff } from "./riff";
import { HowToPlay, rule } from "./rules";
import { Spoils } from "./Spoils";
import { Stage } from "./Stage";
import { Backstory, TradeIn, Vote } from "./Start";
import { HandLimit, Turn } from "./Turn";
import type { Props } from "./types";

function Table({ play }: Props) {
  useRiff(play);
  useFocusKept(".pot.mine [tabindex='0']", ".offer .primary", ".action-bar .primary", ".wings");
  return (
    <>
      <Players play={play} />
      <Phase play={play} />
    </>
  );
}

function Phase({ play }: Props) {
  const { phase, tour, turns } = play.view;
  // Keyed by turn, so that nothing chosen for one tour carries into the next.
  if (phase === "assemble" && tour) return <Assemble key={turns} play={play} tour={tour} />;
  if (phase === "divide" && tour) return <Spoils key={turns} play={play} tour={tour} />;
  if (phase === "hand_limit") return <HandLimit key={turns} play={play} />;
  if (phase === "hire" || phase === "entourage") return <Draft play={play} />;
  if (phase === "swap") return <Swap play={play} />;
  if (phase === "backstory") return <Backstory play={play} />;
  if (phase === "vote") return <Vote play={play} />;
  if (phase === "trade_in") return <TradeIn play={play} />;
  if (phase === "turn") return <Turn play={play} />;
  return (
    <Stage play={play}>
      <LastTour play={play} />
    </Stage>
  );
}

export const screens: Screens<Shapes> = {
  Table,
  prompt,
  rule,
  HowToPlay,
  describe,
  describeMove,
  flights,
  guide,
  isHeading: ({ type }) => type === "turn_began",
  ending: ({ view, components }) =>
    view.ending === "fans"
      ? `First to ${components.fans_to_win} fans, in turn ${view.turns}`
      : "Stalemate: the game could not go on, so most fans wins",
  score: (fans) => count(fans, "fan"),
  OpenHand: ({ play }) => <Chips play={play} cards={play.view.hand} />,
  secrets: ({ phase }) =>
    ["hire", "entourage", "swap"].includes(phase)
      ? "none"
      : ["backstory", "trade_in", "divide"].includes(phase)
        ? "hidden"
        : "needed",
  Summary: LastTour,
};
