import type { ComponentChildren } from "preact";
import type { FeatureScore, Majority, Performed } from "../../../generated/bebop";
import { capitalise, count } from "../../../ui/text";
import { nameOf, namesOf } from "../../screens";
import { Banner, Token } from "../board/pieces";
import { does, meFirst, payout } from "../text/points";
import type { Feature, Play, Props } from "../types";

/** A line for one instrument. */
function Line({ feature, children }: { feature: Feature; children: ComponentChildren }) {
  return (
    <li data-feature={feature}>
      <span aria-hidden="true">
        <Token feature={feature} />
      </span>
      <span>{children}</span>
    </li>
  );
}

/** "Ben 3, you 1" */
export const tally = (play: Play, counts: number[]) =>
  meFirst(play)
    .filter((seat) => counts[seat])
    .sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0))
    .map((seat) => `${nameOf(play, seat)}\u00a0${counts[seat]}`)
    .join(", ");

/** "you get 6 and the token". In an `outlook` a tied token's fate is still open. */
export function stageResult(play: Play, { leaders, points, token }: FeatureScore, outlook?: boolean): string {
  const [first = 0] = leaders;
  if (leaders.length === 1)
    return `${does(play, first, "get")} ${count(points[first] ?? 0, "point")} and the token`;
  const taker = token === null ? "nobody" : nameOf(play, token);
  return `${namesOf(play, leaders)} get ${count(points[first] ?? 0, "point")} each${outlook ? "" : `, and the token goes to ${taker}`}`;
}

export function StageScores({
  play,
  features,
  outlook,
}: Props & { features: FeatureScore[]; outlook?: boolean }) {
  return (
    <ul class="scores">
      {features.map((score) => (
        <Line key={score.feature} feature={score.feature}>
          <b>
            {capitalise(score.feature)} pays {score.rating}.
          </b>{" "}
          {score.leaders.length
            ? `Listeners: ${tally(play, score.counts)}. So ${stageResult(play, score, outlook)}.`
            : "No listener shows it, so nobody scores."}
        </Line>
      ))}
    </ul>
  );
}

export function BannerScores({ play, features }: Props & { features: Majority[] }) {
  const share = (seat: number, feature: Feature, tokens = 0) =>
    tokens
      ? `${does(play, seat, "get")} ${tokens} for ${count(tokens, `${feature} token`)}`
      : `${does(play, seat, "lead")} with no ${feature} token`;
  return (
    <ul class="scores">
      {features.map(({ feature, counts, leaders, points }) => (
        <Line key={feature} feature={feature}>
          <b>{capitalise(feature)} dice:</b> {tally(play, counts) || "none"}.{" "}
          {leaders.map((seat) => `${capitalise(share(seat, feature, points[seat]))}.`).join(" ")}
        </Line>
      ))}
    </ul>
  );
}

function Entry({
  title,
  says,
  children,
}: {
  title: ComponentChildren;
  says: string;
  children: ComponentChildren;
}) {
  return (
    <section class="entry">
      <h3>{title}</h3>
      <p>{says}</p>
      {children}
    </section>
  );
}

export function StageEntries({ play, performances }: Props & { performances: Performed[] }) {
  return performances.map(({ stage, features }) => (
    <Entry key={stage} title={`Stage ${stage}`} says={`It pays ${payout(play, features)}.`}>
      <StageScores play={play} features={features} />
    </Entry>
  ));
}

export function BannerEntries({ play }: Props) {
  return play.preview.majorities.map(({ colour, family, features }) => (
    <Entry
      key={colour}
      title={
        <>
          <Banner colour={colour} /> {capitalise(colour)} family of {family.length}
        </>
      }
      says={`It ${play.view.ending ? "pays" : "would pay"} ${payout(play, features)}.`}
    >
      <BannerScores play={play} features={features} />
    </Entry>
  ));
}
