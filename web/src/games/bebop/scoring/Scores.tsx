import type { FeatureScore, Majority } from "../../../generated/bebop";
import { SeatBadge } from "../../../table/PlayerName";
import { classes } from "../../../ui/text";
import { nameOf } from "../../screens";
import { Token } from "../board/pieces";
import type { Props } from "../types";

function Figure({ play, seat, text, lead }: Props & { seat: number; text: string; lead?: boolean }) {
  return (
    <span class={classes("figure", lead && "lead")}>
      <SeatBadge play={play} seat={seat} />
      <span class="unseen">{nameOf(play, seat)} </span>
      {text}
    </span>
  );
}

/** Points by seat, leaving out those who get none. */
export function Gains({ play, points }: Props & { points: number[] }) {
  return (
    <span class="gains">
      {points.map(
        (gain, seat) => gain > 0 && <Figure key={seat} play={play} seat={seat} text={`+${gain}`} />,
      )}
    </span>
  );
}

interface ScoresProps extends Props {
  features: (FeatureScore | Majority)[];
  /** In a performance, the feature being played. Later ones keep their result back. */
  beat?: number;
}

/** A line for each feature: its rating, each player's dice that show it, and what the leaders get. */
export function Scores({ play, features, beat = Infinity }: ScoresProps) {
  return (
    <ul class="scores">
      {features.map((score, place) => (
        <li
          key={score.feature}
          class={classes(place === beat && "now", place > beat && "later")}
          data-feature={score.feature}
        >
          <span class="billed">
            <Token feature={score.feature} />
            {"rating" in score && `pays ${score.rating}`}
          </span>
          {place <= beat && (
            <>
              <span class="counts">
                {score.counts.map(
                  (dice, seat) =>
                    dice > 0 && (
                      <Figure
                        key={seat}
                        play={play}
                        seat={seat}
                        text={`×${dice}`}
                        lead={score.leaders.includes(seat)}
                      />
                    ),
                )}
                {score.leaders.length === 0 && (
                  <i>nobody{beat < Infinity && play.components.unscored_marker_stays && ", rating stays"}</i>
                )}
              </span>
              <Gains play={play} points={score.points} />
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
