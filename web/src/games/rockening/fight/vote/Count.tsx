import "./count.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { useTune } from "../../../../sound";
import { PlayerName } from "../../../../table/PlayerName";
import { Button } from "../../../../ui/controls/Button";
import { Sheet } from "../../../../ui/overlays/Sheet";
import { useSaved } from "../../../../ui/storage";
import { classes } from "../../../../ui/text";
import { useDraft } from "../../../useDraft";
import { CutOutHeadline } from "../../table/parts";
import { lastEvent, type Play, type Props, seatKey } from "../../types";
import { Photo } from "../Poster";
import { countAt, timetable } from "./counting";
import { bandName, type ResultProps, Standing, standings } from "./Tally";

const ROWS_THAT_FIT = 5;
const COUNTS_REMEMBERED = 40;

/**
 * How many votes are open, or null once the count is over. It runs by the clock from when the result came, so
 * screens keep in step, over a reload too. Whoever comes later than the result goes straight to it.
 */
function useOpened(play: Play, seq: number, votes: number): number | null {
  const [began, setBegan] = useDraft(play, "count", { seq: 0, at: 0 });
  const [, setTicks] = useState(0);
  const fresh = began.seq < seq && seq > (play.connection?.openedAt ?? Infinity);
  const at = fresh ? Date.now() : began.seq === seq ? began.at : 0;
  const times = timetable(votes);
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const opened = still ? -1 : times.findIndex((time) => Date.now() < at + time);
  useLayoutEffect(() => {
    if (fresh) setBegan({ seq, at: still ? 0 : at });
    if (opened < 0) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), at + (times[opened] ?? 0) - Date.now());
    return () => clearTimeout(timer);
  });
  return opened < 0 ? null : opened;
}

export function LatestCount({ play }: Props) {
  const [result, seq] = [play.view.results.at(-1), lastEvent(play, "counted")?.seq];
  const [seen, setSeen] = useSaved<string[]>("rockening-seen", []);
  const name = `${seatKey(play)} count ${seq}`;
  const end = () => setSeen([...seen, name].slice(-COUNTS_REMEMBERED));
  if (!result || !seq || seen.includes(name)) return null;
  return <Count key={seq} play={play} result={result} seq={seq} end={end} />;
}

/** Opens a ballot's votes one at a time, over whatever would give the result away. */
function Count({ play, result, seq, end }: ResultProps & { seq: number; end: () => void }) {
  const opened = useOpened(play, seq, result.votes.length);
  const { votes, left, latest, lit, headline, tune } = countAt(play, result, opened ?? 0);
  useTune(opened !== null && tune);
  if (opened === null) return null;

  return (
    <Sheet title="The votes are in" onClose={end}>
      <div class="reveal stack">
        <div aria-live="polite">
          <h2 key={Math.min(left, 2)}>
            <CutOutHeadline text={headline} />
          </h2>
        </div>
        <div class="in-the-light">{lit ? <Photo key={opened} band={lit} /> : null}</div>
        <p class="slip" key={opened}>
          {latest && (
            <>
              <PlayerName play={play} seat={latest.seat} /> voted for{" "}
              <bdi>{bandName(play, result, latest.choice)}</bdi>
            </>
          )}
        </p>
        <ol class="vote-count">
          {standings(votes)
            .slice(0, ROWS_THAT_FIT)
            .map(([seat, { length }]) => (
              <li key={seat} class={classes(!left && result.leaders.includes(seat) && "leader")}>
                <Standing play={play} result={result} seat={seat} votes={length} />
              </li>
            ))}
        </ol>
      </div>
      <Button onClick={end}>{left ? "Skip the count" : "Carry on"}</Button>
    </Sheet>
  );
}
