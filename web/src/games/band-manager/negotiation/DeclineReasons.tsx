import { PlayerName } from "../../../table/PlayerName";
import { type TourProps, thisNegotiation } from "../types";

const SHOWN = 2;

/** The latest reasons for refusals that concern me. Spectators see them all. */
export function DeclineReasons({ play, tour }: TourProps) {
  const me = play.view.seat;
  const remarks = thisNegotiation(play).flatMap((event) => {
    if (!("text" in event) || !event.text) return [];
    const byManager = event.type === "turned_down" || event.type === "kicked";
    const [from, to] = byManager ? [tour.manager, event.seat] : [event.seat, tour.manager];
    return me === null || me === to ? [{ from, text: event.text }] : [];
  });
  return remarks
    .slice(-SHOWN)
    .reverse()
    .map(({ from, text }) => (
      <p key={`${from} ${text}`} class="remark always-light">
        <PlayerName play={play} seat={from} /> <q dir="auto">{text}</q>
      </p>
    ));
}
