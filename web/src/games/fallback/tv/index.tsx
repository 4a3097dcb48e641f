import "./tv.css";
import { PlayerName } from "../../../table/PlayerName";
import { Fit } from "../../../tv/Fit";
import { whoLeads } from "../../../tv/game/lead";
import { classes } from "../../../ui/text";
import type { Shapes } from "../../screens";
import { minor, type SceneProps, type Stage } from "../../stage";
import { EventLine } from "../EventLine";

/** The latest event, over the scores. */
function Scene({ play, event = play.events.at(-1) }: SceneProps<Shapes>) {
  const { scores, actors } = play.view;
  return (
    <>
      <Fit most={120} class="tv-plain-event">
        {event ? <EventLine event={event} play={play} /> : "The game has begun"}
      </Fit>
      <ul class="tv-plain-scores" aria-label="Scores">
        {scores.map((score, seat) => (
          <li key={seat} class={classes(actors.includes(seat) && "awaited")}>
            <PlayerName play={play} seat={seat} /> <b>{score}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

export const stage: Stage<Shapes> = { Scene, beat: () => minor(1500), progress: whoLeads, tellsEvents: true };
