import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SuperBand } from "../../../generated/rockening";
import { playedByBot } from "../../../table/playedByBot";
import { suggests } from "../hint";
import { useShowOnce } from "../hooks";
import { canAct, lastEvent, type Play, type Props, presentedBands } from "../types";
import { useBallot } from "./Ballot";
import { Builder, SoundCheck } from "./LineUp";
import { Pitches } from "./Pitches";

/** One round's line-ups, pitches and ballot. A poster that is being read stays up when the vote opens. */
export function Fight({ play }: Props) {
  const { view, preview } = play;
  const voting = view.phase === "vote";
  const bands = presentedBands(play).filter(({ seat }) => view.contenders.includes(seat));
  const [place, setPlace] = usePlace(play, bands);
  const [showing, setShowing] = useShowOnce(play, voting && `bands ${lastEvent(play, "band_shown")?.seq}`);
  const ballot = useBallot(play, bands, () => {
    setPlace(0);
    setShowing(true);
  });

  if (voting && (!showing || suggests(play, "vote"))) return ballot;
  if (preview.line_up && canAct(play)) return <Builder play={play} suggested={preview.line_up.band} />;
  if (!bands.length) return <SoundCheck play={play} />;
  return (
    <Pitches play={play} bands={bands} place={place} onPlace={setPlace} onDone={() => setShowing(false)} />
  );
}

/**
 * Which band is on show. A person may be pitching aloud, so their band comes up at once, unless I am still
 * reading an earlier one. Bots present too fast to follow, so theirs wait to be turned to.
 */
function usePlace(play: Play, bands: SuperBand[]): [number, (place: number) => void] {
  const { view, seats, connection } = play;
  const latest = Math.max(0, bands.length - 1);
  const [place, setPlace] = useState(view.phase === "line_up" ? latest : 0);
  const known = useRef(bands.length);
  useLayoutEffect(() => {
    const before = known.current;
    known.current = bands.length;
    if (before === bands.length || view.rules === 1) return;
    const mine = bands.findIndex(({ seat }) => seat === view.seat);
    const spoken = bands.findLastIndex(({ seat }) => !playedByBot(seats[seat]));
    if (!connection) setPlace(latest);
    else if (mine >= before) setPlace(mine);
    else if (spoken >= before && (view.seat === null || place >= before - 1)) setPlace(spoken);
  }, [bands.length]);
  return [Math.min(place, latest), setPlace];
}
