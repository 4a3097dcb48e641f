import "./tv.css";
import "./trading.css";
import "./finale.css";
import type { Shapes } from "../../../generated/rockening";
import { playedByBot } from "../../../table/playedByBot";
import { type Beat, major, minor, type SceneProps, type Stage } from "../../stage";
import { Photo } from "../fight/Poster";
import { timetable } from "../fight/vote/counting";
import { period } from "../table/Masthead";
import { type GameEvent, type Play, type Props, presentedBands } from "../types";
import { Auction, Sale } from "./Auction";
import { Ballot, BandOnStage, SoundCheck } from "./Bands";
import { Count } from "./Count";
import { Masthead, Players } from "./Frame";
import { Cut, Deadline, Opening, Playoff, Turn } from "./Turns";

function beat(event: GameEvent, play: Play): Beat | undefined {
  switch (event.type) {
    case "goes_first":
      return major(6000);
    case "offered":
      return minor(1800);
    case "bid_made":
    case "declined":
      return minor(1000);
    case "traded":
    case "deadline_called":
    case "playoff_began":
      return major(3500);
    case "band_shown": {
      const { seat } = event.band;
      // A person may be pitching aloud, so their band does not wait.
      const cutsIn = play.view.rules > 1 && !playedByBot(play.seats[seat]);
      return { steps: [1000 * (play.preview.stage_seconds[seat] ?? 0)], weight: "essential", cutsIn };
    }
    case "counted": {
      const steps = timetable(event.result.votes.length).map((end, n, ends) => end - (ends[n - 1] ?? 0));
      return { steps, weight: "essential", cutsIn: true };
    }
    default:
      return undefined;
  }
}

function Main({ play, event }: SceneProps<Shapes>) {
  const { phase, auction } = play.view;
  if (event?.type === "traded") return <Sale play={play} trade={event} />;
  if (event?.type === "deadline_called") return <Deadline play={play} call={event} />;
  if (event?.type === "playoff_began") return <Playoff play={play} playoff={event} />;
  if (auction) return <Auction play={play} auction={auction} />;
  if (phase === "vote") return <Ballot play={play} />;
  if (phase === "line_up") return <SoundCheck play={play} />;
  return phase === "trim" ? <Cut play={play} /> : <Turn play={play} />;
}

function Scene(props: SceneProps<Shapes>) {
  const { play, event, step } = props;
  if (event?.type === "goes_first") return <Opening play={play} />;
  if (event?.type === "counted")
    return <Count play={play} result={play.view.results.at(-1) ?? event.result} opened={step} />;
  const latest = !event && play.view.phase === "line_up" ? presentedBands(play).at(-1) : undefined;
  const band = event?.type === "band_shown" ? event.band : latest;
  return (
    <>
      <Masthead play={play} band={band} />
      {band ? <BandOnStage key={band.seat} play={play} band={band} /> : <Main {...props} />}
      {!band && <Players play={play} />}
    </>
  );
}

/** As many of the winning bands as have room side by side. */
function Finale({ play: { view } }: Props) {
  const bands = view.bands.filter(({ seat }) => view.winners.includes(seat));
  return bands.slice(0, 3).map((band) => <Photo key={band.seat} band={band} />);
}

export const stage: Stage<Shapes> = { Scene, beat, progress: period, Finale };
