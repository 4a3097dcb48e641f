import type { BannerScored, Performed } from "../../../generated/bebop";
import { useTune } from "../../../sound";
import { Fit } from "../../../tv/Fit";
import { capitalise, count } from "../../../ui/text";
import { Banner } from "../board/pieces";
import { Musician } from "../scoring/Musician";
import { stageResult, tally } from "../scoring/Scores";
import { tuneOf } from "../scoring/tune";
import { outcome, payout } from "../text/points";
import type { Feature, Props } from "../types";

export function Musicians({ features }: { features: Feature[] }) {
  return (
    <div class="tv-figures">
      {features.map((feature) => (
        <Musician key={feature} feature={feature} />
      ))}
    </div>
  );
}

/** A step for each of the stage's instruments, and a last one for the whole. */
export function Performance({ play, performed, step }: Props & { performed: Performed; step: number }) {
  const score = performed.features[step];
  useTune(tuneOf(performed));
  return (
    <section class="tv-scoring always-light" aria-label="Performance">
      <h2>{score ? `${score.feature}, worth ${score.rating}` : "Take a bow!"}</h2>
      <Musicians features={(score ? [score] : performed.features).map(({ feature }) => feature)} />
      <Fit most={52}>
        {!score ? (
          outcome(play, performed)
        ) : score.leaders.length ? (
          <>
            <small>Listeners: {tally(play, score.counts)}</small> {capitalise(stageResult(play, score))}.
          </>
        ) : (
          "No listener came for it, so nobody scores."
        )}
      </Fit>
    </section>
  );
}

export function BannerScoring({ play, banner }: Props & { banner: BannerScored }) {
  const { colour, family, features } = banner;
  return (
    <section class="tv-scoring always-light" aria-label="Banner">
      <h2>The {colour} banner</h2>
      <div class="tv-figures">
        <Banner colour={colour} />
      </div>
      <Fit most={52}>
        <small>
          Whoever leads an instrument among its {count(family.length, "die", "dice")} scores their tokens of
          it.
        </small>{" "}
        It pays {payout(play, features)}.
      </Fit>
    </section>
  );
}
