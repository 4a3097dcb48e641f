import type { SuperBand } from "../../../generated/rockening";
import { SeatBadge } from "../../../table/PlayerName";
import { Fit } from "../../../tv/Fit";
import { classes, count, markerClass } from "../../../ui/text";
import { useStakes } from "../hooks";
import { period } from "../table/Masthead";
import { status } from "../text/prompt";
import { themeOf } from "../theme/ThemeInFull";
import { inOrder, type Props } from "../types";

export function Theme({ play }: Props) {
  const theme = themeOf(play) || "Any kind of band";
  return <bdi class={classes("tv-theme", markerClass(theme))}>{theme}</bdi>;
}

/** The theme, and how far the game has come. `band` is the one on stage. */
export function Masthead({ play, band }: Props & { band?: SuperBand }) {
  const { contenders } = play.view;
  const { for_keeps } = useStakes(play);
  return (
    <header class="tv-masthead">
      <Fit most={48}>
        Theme: <Theme play={play} />
      </Fit>
      {for_keeps && <h2>For keeps</h2>}
      <h2>{band ? `Band ${contenders.indexOf(band.seat) + 1} of ${contenders.length}` : period(play)}</h2>
    </header>
  );
}

/** Everybody in their order of play, with what they are doing. */
export function Players({ play }: Props) {
  const { actors, players } = play.view;
  return (
    <ol class="tv-rail" aria-label="Players">
      {inOrder(play).map((seat) => (
        <li key={seat} class={classes(actors.includes(seat) && "awaited")} data-place={`seat-${seat}`}>
          <bdi class="clip">{play.seats[seat]?.name}</bdi>{" "}
          <span>
            <SeatBadge play={play} seat={seat} />{" "}
            {status(play, seat) || count(players[seat]?.hand_size ?? 0, "card")}
          </span>
        </li>
      ))}
    </ol>
  );
}
