import "./outcome.css";
import type { Comparison } from "../../../../generated/rockening";
import { playedByBot } from "../../../../table/playedByBot";
import { capitalise, count, listOf } from "../../../../ui/text";
import { nameOf } from "../../../screens";
import { ListenButton } from "../../cards/ListenButton";
import { PhaseLayout } from "../../table/PhaseLayout";
import { bandTune } from "../../tune";
import { isolated, type Play, type Props } from "../../types";
import { JudgedBy } from "../Audience";
import { Poster } from "../Poster";
import { LatestCount } from "./Count";
import { Tally } from "./Tally";

const lastBallotOf = ({ view }: Play, seat: number) =>
  view.results.findLast(({ candidates }) => candidates.includes(seat));

/** A band that missed the last ballot scores nothing, so it is given the votes with which it went out. */
export function score(votes: number, play: Play, seat: number): string {
  const last = lastBallotOf(play, seat);
  if (!last || last === play.view.results.at(-1)) return count(votes, "vote");
  return `out with ${count(last.counts[seat] ?? 0, "vote")}`;
}

function Compared({ play, comparison, first }: Props & { comparison: Comparison; first: boolean }) {
  const { winner, rival, winners_edges, rivals_edges, upset } = comparison;
  const { bands, seat: me, results } = play.view;
  const named = (seat: number) => isolated(bands.find((band) => band.seat === seat)?.name ?? "");
  const whose = (seat: number) => (seat === me ? "your band" : `${nameOf(play, seat)}’s band`);
  const ballot = lastBallotOf(play, rival);
  const [won = 0, lost = 0] = [ballot?.counts[winner], ballot?.counts[rival]];
  const which =
    ballot && results.length > 1 ? ` in the ${ballot.kind === "vote" ? "first " : ""}${ballot.kind}` : "";
  const had = (seat: number, edges: string[]) =>
    edges.length > 0 && `${capitalise(whose(seat))} had ${listOf(edges)}.`;
  const sentences = [
    had(winner, winners_edges),
    had(rival, rivals_edges),
    upset
      ? "The winner was the weaker on paper, so taste and the pitches decided it."
      : !winners_edges.length && "The cards were about level, so taste and the pitches decided it.",
  ];
  return (
    <p>
      <b>
        {first ? named(winner) : "It"} beat {first ? named(rival) : "yours"} by {count(won, "vote")} to {lost}
        {which}.
      </b>{" "}
      {sentences.filter(Boolean).join(" ")}
    </p>
  );
}

export function whyWon(play: Play) {
  const { comparisons } = play.preview;
  return !comparisons.length ? null : (
    <div class="compared">
      {comparisons.map((comparison, n) => (
        <Compared key={comparison.rival} play={play} comparison={comparison} first={n === 0} />
      ))}
    </div>
  );
}

function Verdict({ play, seat, title }: Props & { seat: number | null; title: string }) {
  const verdict = play.preview.verdicts.find((it) => it.seat === seat);
  return !verdict ? null : (
    <p class="small">
      <b>{title}</b> {verdict.text}
    </p>
  );
}

function Counts({ play }: Props) {
  return (
    <>
      {play.view.results.toReversed().map((result, n) => (
        <details key={n} class="clipping" open={n === 0}>
          <summary>The {result.kind}</summary>
          <Tally play={play} result={result} />
        </details>
      ))}
      <JudgedBy play={play} />
    </>
  );
}

/** The table once the game is over. */
export function AllBands({ play }: Props) {
  const place = (seat: number) => play.preview.places[seat] ?? 0;
  return (
    <PhaseLayout play={play}>
      <Counts play={play} />
      <ul class="all-bands">
        {play.view.bands
          .toSorted((a, b) => place(a.seat) - place(b.seat))
          .map((band) => (
            <li key={band.seat} class="stack">
              <Poster play={play} band={band} />
              <Verdict play={play} seat={band.seat} title="As the bots see it:" />
            </li>
          ))}
      </ul>
    </PhaseLayout>
  );
}

export function Summary({ play }: Props) {
  const { bands, winners } = play.view;
  return (
    <>
      <div class="zine summary stack">
        {bands
          .filter(({ seat }) => winners.includes(seat))
          .map((band) => (
            <div key={band.seat} class="stack">
              <Poster play={play} band={band} />
              <ListenButton tune={bandTune(band)}>Encore!</ListenButton>
            </div>
          ))}
        <Counts play={play} />
        {play.seats.some(playedByBot) && (
          <Verdict play={play} seat={play.view.seat} title="Your band, as the bots see it:" />
        )}
      </div>
      <LatestCount play={play} />
    </>
  );
}
