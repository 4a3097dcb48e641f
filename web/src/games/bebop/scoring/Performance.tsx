import { useEffect, useState } from "preact/hooks";
import type { Performed } from "../../../generated/bebop";
import { useTune } from "../../../sound";
import { Button } from "../../../ui/controls/Button";
import { fly } from "../../../ui/motion/flights";
import { capitalise } from "../../../ui/text";
import { PIECES } from "../flights";
import { type Play, type Props, performancesIn } from "../types";
import { Musician } from "./Musician";
import { stageResult } from "./Scores";
import { FEATURE_MS, tuneOf } from "./tune";

export interface PerformancePlayback {
  performed: Performed;
  /** The index of the feature being played. One past the last shows all the results. */
  beat: number;
}

const keyOf = ({ seq, stage }: Performed & { seq: number }) => `${seq} ${stage}`;

/** Plays, one by one, the performances that have come since the table was opened. Also gives a way to skip them. */
export function usePerformancePlayback(play: Play): [PerformancePlayback | undefined, () => void] {
  const all = performancesIn(play);
  const keys = all.map(keyOf);
  const [seen, setSeen] = useState(keys);
  const [reached, setReached] = useState({ key: "", beat: 0 });
  const waiting = all.filter((each) => !seen.includes(keyOf(each)));
  const playing = waiting.find((each) => keyOf(each) === reached.key);
  // What is more than a round old, as after a jump in a replay, is left to the log.
  const bookings = play.events.filter(({ type }) => type === "booked");
  const recent = bookings.at(-play.view.players.length)?.seq ?? 0;
  const performed = playing ?? waiting.find(({ seq }) => seq >= recent);
  const key = performed && keyOf(performed);
  const beat = playing ? reached.beat : 0;

  // What is taken back, or wound back in a replay, plays again if it comes again.
  useEffect(() => setSeen((seen) => seen.filter((each) => keys.includes(each))), [keys.join()]);

  useEffect(() => {
    if (!performed || !key) return setReached({ key: "", beat: 0 });
    const timer = setTimeout(() => {
      const score = performed.features[beat];
      if (!score) return setSeen(keys.slice(0, keys.indexOf(key) + 1));
      const space = play.components.stages[performed.stage]?.spaces[beat] ?? "";
      if (score.token !== null) fly({ piece: PIECES.token(space), to: `seat-${score.token}` });
      setReached({ key, beat: beat + 1 });
    }, FEATURE_MS);
    return () => clearTimeout(timer);
  }, [key, beat]);

  return [performed && { performed, beat }, () => setSeen(keys)];
}

/** How long the performances that the last move set off take to play. */
export function performancesMs(play: Play): number {
  const last = performancesIn(play).filter(({ seq }) => seq === play.events.at(-1)?.seq);
  return last.reduce((beats, { features }) => beats + features.length + 1, 0) * FEATURE_MS;
}

export function Performance({
  play,
  show: { performed, beat },
  onSkip,
}: Props & { show: PerformancePlayback; onSkip: () => void }) {
  const score = performed.features[beat];
  useTune(tuneOf(performed));
  const nobody = `no listener, so no points${play.components.unscored_marker_stays ? ", and it pays as much next time" : ""}.`;
  return (
    <section class="performance row always-light" aria-label="Performance" data-part="performance">
      <Musician key={beat} feature={(score ?? performed.features[0])?.feature ?? "brass"} />
      <div class="grow" aria-live="polite">
        <h3>
          {score ? `Stage ${performed.stage}: ${score.feature}!` : `Stage ${performed.stage} takes a bow`}
        </h3>
        {performed.features.slice(0, beat + 1).map((each) => (
          <p key={each.feature} data-feature={each.feature}>
            {capitalise(each.feature)}: {each.leaders.length ? `${stageResult(play, each)}.` : nobody}
          </p>
        ))}
      </div>
      <Button kind="quiet" label="Skip the performance" onClick={onSkip}>
        Skip
      </Button>
    </section>
  );
}
