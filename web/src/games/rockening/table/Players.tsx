import { useContext } from "preact/hooks";
import { PlayerName, SeatBadge } from "../../../table/PlayerName";
import { Icon } from "../../../ui/graphics/Icon";
import { useMedia, useWide } from "../../../ui/hooks/useWide";
import { classes, count } from "../../../ui/text";
import { CardViewerContext } from "../cards/CardViewer";
import { recentChanges } from "../recentChanges";
import { status } from "../text/prompt";
import { inOrder, type Props } from "../types";

const [TAB_PX, LOG_PX] = [86, 290];

/** Everybody, in the order of play from left to right. Where names do not fit, it is one button of badges. */
export function Players({ play }: Props) {
  const { players, active, phase } = play.view;
  const look = useContext(CardViewerContext);
  const needed = Math.max(760, players.length * TAB_PX + (useWide() ? LOG_PX : 0));
  const namesFit = useMedia(`(min-width: ${needed}px) and (min-height: 600px)`);
  const seats = inOrder(play);
  const traded = recentChanges(play).seats;
  const isActive = (seat: number) => seat === active && ["turn", "auction", "discard"].includes(phase);

  if (!namesFit) {
    const offline = play.seats.some(
      ({ kind, connected, stand_in }) => kind === "human" && !connected && !stand_in,
    );
    return (
      <button
        type="button"
        class="crowd"
        data-part="players"
        aria-haspopup="dialog"
        onClick={() => look({ seats })}
      >
        <span aria-hidden="true">
          {seats.map((seat) => (
            <span key={seat} class={classes(isActive(seat) && "active")} data-place={`seat-${seat}`}>
              <SeatBadge play={play} seat={seat} />
            </span>
          ))}
        </span>
        <b>
          {seats.length} players {offline && <Icon name="offline" label="Not connected" />}
        </b>
      </button>
    );
  }
  const many = players.length > 6;
  const doing = (seat: number) => status(play, seat) || (traded.has(seat) && "traded");
  return (
    <ol class={classes("players", many && "many")} aria-label="Players, in order of play" data-part="players">
      {seats.map((seat) => (
        <li key={seat} class={classes(isActive(seat) && "active", traded.has(seat) && "fresh")}>
          <button type="button" data-place={`seat-${seat}`} onClick={() => look({ seats: [seat] })}>
            <PlayerName play={play} seat={seat} />
            <span class="row">
              {!(many && doing(seat)) && <span>{count(players[seat]?.hand_size ?? 0, "card")}</span>}
              <i class="clip">{doing(seat)}</i>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
