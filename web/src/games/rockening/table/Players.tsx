import { useContext } from "preact/hooks";
import { PlayerName, SeatBadge } from "../../../table/PlayerName";
import { Icon } from "../../../ui/graphics/Icon";
import { useMedia, useWide } from "../../../ui/hooks/useWide";
import { classes } from "../../../ui/text";
import { CardViewerContext } from "../cards/CardViewer";
import { recentChanges } from "../recentChanges";
import { status } from "../text/prompt";
import { inOrder, type Props } from "../types";

const [TAB_PX, LOG_PX] = [86, 290];

/** Everybody, in the order of play from left to right. Where names do not fit, it is one button of badges. */
export function Players({ play }: Props) {
  const { players, active, phase, actors, seat: me } = play.view;
  const look = useContext(CardViewerContext);
  const roomy = useMedia(`(min-width: ${players.length * TAB_PX + (useWide() ? LOG_PX : 0)}px)`);
  const seats = inOrder(play);
  const traded = recentChanges(play).seats;
  const isActive = (seat: number) => seat === active && ["turn", "auction", "discard"].includes(phase);

  if (!roomy) {
    return (
      <button type="button" class="players crowd" onClick={() => look({ seats })}>
        <span class="unseen">The {seats.length} players, in order of play</span>
        {seats.map((seat) => (
          <span
            key={seat}
            class={classes(isActive(seat) && "active", traded.has(seat) && "fresh", seat === me && "me")}
            data-place={`seat-${seat}`}
            aria-hidden="true"
          >
            <SeatBadge play={play} seat={seat} />
            <b>
              {isActive(seat)
                ? "▶"
                : actors.includes(seat)
                  ? "…"
                  : seat === me
                    ? "You"
                    : players[seat]?.hand_size}
            </b>
          </span>
        ))}
      </button>
    );
  }
  return (
    <ol class={classes("players", players.length > 6 && "many")} aria-label="Players, in order of play">
      {seats.map((seat) => (
        <li key={seat} class={classes(isActive(seat) && "active", traded.has(seat) && "fresh")}>
          <button type="button" data-place={`seat-${seat}`} onClick={() => look({ seats: [seat] })}>
            <PlayerName play={play} seat={seat} />
            <span class="row">
              <span>
                <Icon name="cards" label="Cards in hand" /> {players[seat]?.hand_size}
              </span>
              <i class="clip">{status(play, seat) || (traded.has(seat) && "traded")}</i>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
