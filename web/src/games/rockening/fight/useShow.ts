import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SuperBand } from "../../../generated/rockening";
import { useTune } from "../../../sound";
import { playedByBot } from "../../../table/playedByBot";
import { bandTune } from "../tune";
import { type Play, presentedBands } from "../types";

export interface Show {
  /** Those presented so far, in that order. */
  bands: SuperBand[];
  /** The one on stage, if any, and its place among them. */
  band: SuperBand | undefined;
  place: number;
  /** Whether it has had its time. */
  spent: boolean;
  goTo(place: number): void;
}

/**
 * What is on stage. That is the latest band, on every screen, as the server's bots leave each its time. Where
 * several come at once, as under rules version 1 or from instant bots, each screen runs through them in step.
 */
export function useShow(play: Play): Show {
  const { view, seats, connection } = play;
  const bands = presentedBands(play).filter(({ seat }) => view.contenders.includes(seat));
  const [latest, voting] = [bands.length - 1, view.phase === "vote"];
  const queued = view.rules === 1 || connection?.table?.pace === "instant";
  const [reached, goTo] = useState(voting ? bands.length : latest);
  const [spentAt, setSpentAt] = useState<number>();
  // A person may be pitching aloud, so their band does not wait in the queue.
  const spoken = view.rules > 1 ? bands.findLastIndex(({ seat }) => !playedByBot(seats[seat])) : 0;
  const arrived = useRef(-1);
  arrived.current = Math.max(arrived.current, queued ? Math.max(0, spoken) : latest);
  const live = Math.min(Math.max(reached, arrived.current), voting ? bands.length : latest);
  // A lesson or a replay goes by its moves alone.
  const place = connection ? live : voting ? bands.length : latest;
  const band = view.vote ? undefined : bands[place];
  const spent = spentAt === place;

  useLayoutEffect(() => {
    if (!band) return;
    const timer = setTimeout(() => setSpentAt(place), 1000 * (play.preview.stage_seconds[band.seat] ?? 0));
    return () => clearTimeout(timer);
  }, [band?.seat]);
  // A player leaves the last band when they are ready to vote. A spectator has no vote to wait for.
  const goesOn = spent && (place < latest || (voting && view.seat === null));
  useLayoutEffect(() => {
    if (goesOn) goTo(place + 1);
  }, [goesOn, place]);
  useTune(band && bandTune(band));
  return { bands, band, place, spent, goTo };
}
