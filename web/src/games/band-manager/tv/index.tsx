import "./tv.css";
import "./tour.css";
import type { Shapes } from "../../../generated/band-manager";
import { whoLeads } from "../../../tv/game/lead";
import { type Beat, major, minor, type SceneProps, type Stage } from "../../stage";
import { handsAreHidden } from "../memory";
import { StageScene } from "../table/StageScene";
import { type GameEvent, latestTour, type Play, type Props } from "../types";
import { Backstory, GoesFirst, Introductions } from "./Introductions";
import { Negotiation } from "./Negotiation";
import { Scores } from "./Scores";
import { SetOut, Spoils, Takings } from "./Tour";
import { Practice, Turn } from "./Turn";

const LETTERS_A_SECOND = 30;
const DEALING = [
  "offered",
  "admitted",
  "turned_down",
  "asked",
  "refused",
  "kicked",
  "left",
  "declined",
  "name_proposed",
];

/** Whether this pick is the last of its tour. */
function endsTour(event: GameEvent, play: Play): boolean {
  return play.view.phase !== "divide" && event === play.events.findLast(({ type }) => type === "picked");
}

function beat(event: GameEvent, play: Play): Beat | undefined {
  switch (event.type) {
    case "told":
      return event.text ? major(2000 + (1000 * event.text.length) / LETTERS_A_SECOND) : undefined;
    case "goes_first":
      return major(3000);
    case "tour_set_out":
      return major(3500);
    case "spoils_revealed":
      return minor(2000);
    case "picked":
      return endsTour(event, play) ? major(4000) : minor(700);
    case "practised":
    case "swap_offered":
    case "swap_answered":
      return minor(1400);
    default:
      return DEALING.includes(event.type) ? minor("text" in event && event.text ? 2000 : 1200) : undefined;
  }
}

function Main({ play, event }: SceneProps<Shapes>) {
  const { phase, tour } = play.view;
  if (event?.type === "told") return <Backstory key={event.seat} play={play} seat={event.seat} />;
  if (event?.type === "goes_first") return <GoesFirst play={play} event={event} />;
  if (event?.type === "tour_set_out") return <SetOut play={play} tour={event} />;
  if (event?.type === "practised") return <Practice play={play} event={event} />;
  if (event?.type === "picked" && endsTour(event, play)) return <Takings play={play} />;
  if (event?.type === "spoils_revealed" || phase === "divide") return <Spoils play={play} />;
  if (phase === "assemble" && tour) return <Negotiation play={play} tour={tour} />;
  if (phase === "hand_limit" || phase === "over") return <Takings play={play} />;
  return phase === "turn" ? <Turn play={play} /> : <Introductions play={play} />;
}

function Scene(props: SceneProps<Shapes>) {
  return (
    <>
      {props.play.view.first !== null && <Scores {...props} />}
      <Main {...props} />
    </>
  );
}

function Finale({ play }: Props) {
  return <StageScene play={play} band={play.view.winners} level={latestTour(play).tour?.level ?? 1} live />;
}

/** With hidden hands, the banked fans do not say who leads. */
const progress = (play: Play) => (handsAreHidden(play) ? `Turn ${play.view.turns + 1}` : whoLeads(play));

export const stage: Stage<Shapes> = { Scene, beat, progress, Finale };
