import { PlayerName } from "../../../table/PlayerName";
import { classes, count } from "../../../ui/text";
import { Dice } from "../scoring/Players";
import { TokenCounts } from "../scoring/Tokens";
import { type Props, seatsLeft } from "../types";

/** Everybody's score and, unless it must be `brief`, their dice and tokens. */
export function Players({ play, brief }: Props & { brief: boolean }) {
  const { players, scores, actors } = play.view;
  return (
    <ul class={classes("tv-agents", brief && "brief")} aria-label="Scores">
      {players.map((player, seat) => (
        <li
          key={seat}
          class={classes(!brief && actors.includes(seat) && "to-move")}
          data-place={`seat-${seat}`}
        >
          <PlayerName play={play} seat={seat} />{" "}
          <b key={scores[seat]} class="points">
            {scores[seat]}
          </b>
          {!brief && (
            <p>
              <Dice play={play} seat={seat} player={player} /> <TokenCounts play={play} seat={seat} />{" "}
              <small>{count(seatsLeft(play, seat), "seat")} left</small>
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
