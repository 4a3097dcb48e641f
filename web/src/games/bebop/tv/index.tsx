import "./tv.css";
import type { Shapes } from "../../../generated/bebop";
import { whoLeads } from "../../../tv/game/lead";
import { type Beat, major, minor, type SceneProps, type Stage } from "../../stage";
import { type Spotlight, spotlightOf } from "../board/spotlight";
import { Queue } from "../scoring/Festival";
import { PerInstrument } from "../scoring/Tokens";
import { FEATURE_MS } from "../scoring/tune";
import { planOf } from "../turn/draft";
import { type GameEvent, type Play, type Props, ratingOf } from "../types";
import { Board } from "./Board";
import { Players } from "./Players";
import { BannerScoring, Musicians, Performance } from "./Scoring";
import { toldSoFar } from "./toldSoFar";

const NOTHING: Spotlight = { outlined: [], awaited: [], stages: [] };

function beat(event: GameEvent): Beat | undefined {
  switch (event.type) {
    case "claimed":
      return minor(900);
    case "booked":
    case "booted":
      return minor(1500);
    case "performed":
      return major(...event.features.map(() => FEATURE_MS), 1.5 * FEATURE_MS);
    case "banner_scored":
      return major(3500);
    default:
      return undefined;
  }
}

function spotlightOn(play: Play, event: GameEvent | undefined, step: number): Spotlight {
  if (event?.type === "performed")
    return spotlightOf(play, planOf(play, {}), { performed: event, beat: step });
  if (event?.type === "banner_scored") return { ...NOTHING, outlined: event.family, only: event.family };
  if (event?.type === "booked")
    return { ...NOTHING, outlined: event.family.length ? event.family : [event.hex] };
  return event && "hex" in event ? { ...NOTHING, outlined: [event.hex] } : NOTHING;
}

function Festival({ play }: Props) {
  return (
    <section class="tv-festival">
      <h3>A stage pays</h3>
      <PerInstrument play={play} figure={(feature) => ratingOf(play, feature)} />
      <h3>Dice to take</h3>
      <Queue play={play} />
    </section>
  );
}

function Scene(props: SceneProps<Shapes>) {
  const { event, step } = props;
  const play = toldSoFar(props);
  const scoring =
    event?.type === "performed" ? (
      <Performance key={event.stage} play={play} performed={event} step={step} />
    ) : (
      event?.type === "banner_scored" && <BannerScoring key={event.colour} play={play} banner={event} />
    );
  return (
    <div class="tv-fair">
      <Board play={play} spotlight={spotlightOn(play, event, step)} />
      <div>
        <Players play={play} brief={!!scoring} />
        {scoring || <Festival play={play} />}
      </div>
    </div>
  );
}

const Finale = ({ play }: Props) => <Musicians features={play.components.features} />;

export const stage: Stage<Shapes> = { Scene, beat, progress: whoLeads, Finale };
