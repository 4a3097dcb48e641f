import type { Shapes } from "../../../generated/band-manager";
import { PlayerName } from "../../../table/PlayerName";
import { classes } from "../../../ui/text";
import type { SceneProps } from "../../stage";
import { CrewPatch } from "../cards/CrewPatch";
import { fansAreHidden } from "../memory";
import { crewOf, fansIn } from "../types";

/** Everybody's fans on the way to the win. */
export function Scores({ play, event }: SceneProps<Shapes>) {
  const { players } = play.view;
  // One move can take a solo tour from setting out to the next turn, and the TV tells it in order.
  const later = event ? play.events.slice(play.events.indexOf(event) + 1) : [];
  const active = later.some(({ type }) => type === "turn_began") ? undefined : play.view.active;
  const owed = (seat: number) =>
    later.flatMap((it) => (it.type === "picked" && it.seat === seat ? it.cards : []));
  const scores = play.view.scores.map((score, seat) =>
    fansAreHidden(play, seat) ? score : score - fansIn(play, owed(seat)),
  );
  const goal = play.components.fans_to_win;
  return (
    <ul class="tv-fans" aria-label="Fans">
      {players.map(({ crew }, seat) => (
        <li
          key={seat}
          class={classes(seat === active && "to-move")}
          style={{ "--share": Math.min(1, (scores[seat] ?? 0) / goal) }}
          data-place={`seat-${seat}`}
        >
          <PlayerName play={play} seat={seat} />{" "}
          <p>
            <b key={scores[seat]}>{scores[seat]}</b>{" "}
            <small>{fansAreHidden(play, seat) ? "banked fans" : `of ${goal} fans`}</small>
            {crew.map((role) => (
              <CrewPatch key={role} crew={role} label={crewOf(play, role).title} />
            ))}
          </p>
        </li>
      ))}
    </ul>
  );
}
