import { useEffect, useState } from "preact/hooks";
import type { CastVote, Result } from "../../../generated/rockening";
import { type Tune, useTune } from "../../../sound";
import { PlayerName, SeatBadge } from "../../../table/PlayerName";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { classes } from "../../../ui/text";
import { useShowOnce } from "../hooks";
import { CutOutHeadline } from "../table/parts";
import { bandTune } from "../tune";
import type { Play, Props } from "../types";
import { Photo } from "./Poster";

const ROWS_THAT_FIT = 6;

type ResultProps = Props & { result: Result };

/** A band's name as it stood in that ballot: it may have changed for a playoff. */
function bandName({ events, view }: Play, result: Result, seat: number): string {
  const count = events.filter(({ type }) => type === "counted")[view.results.indexOf(result)];
  const shown = events.findLast(
    (event) =>
      event.type === "band_shown" && event.band.seat === seat && event.seq <= (count?.seq ?? Infinity),
  );
  return shown?.type === "band_shown" ? shown.band.name : "";
}

/** A ballot's count, or with `opened` the count so far. */
export function Tally({
  play,
  result,
  opened,
  reasons,
}: ResultProps & { opened?: CastVote[]; reasons?: boolean }) {
  const votes = opened ?? result.votes;
  const done = votes.length === result.votes.length;
  const votesFor = (seat: number) => votes.filter(({ choice }) => choice === seat);
  // On a long ballot a band comes up with its first vote and climbs, so that the race fits the screen.
  const running =
    result.candidates.length > ROWS_THAT_FIT
      ? [...new Set(votes.map(({ choice }) => choice))].sort(
          (a, b) => votesFor(b).length - votesFor(a).length,
        )
      : result.candidates;
  const order = opened
    ? running
    : result.candidates.toSorted((a, b) => votesFor(b).length - votesFor(a).length);
  return (
    <ul class="vote-count">
      {order.map((seat) => (
        <li key={seat} class={classes(done && result.leaders.includes(seat) && "leader")}>
          <div class="row">
            <SeatBadge play={play} seat={seat} />
            <bdi class="grow clip">{bandName(play, result, seat)}</bdi>
            <span class="slips" aria-hidden="true">
              {votesFor(seat).map((vote) => (
                <SeatBadge key={vote.seat} play={play} seat={vote.seat} />
              ))}
            </span>
            <b>
              {votesFor(seat).length}
              <span class="unseen"> of the votes</span>
            </b>
          </div>
          {reasons &&
            votesFor(seat).map((vote) => (
              <p key={vote.seat}>
                <PlayerName play={play} seat={vote.seat} /> {vote.text && <q dir="auto">{vote.text}</q>}
              </p>
            ))}
        </li>
      ))}
    </ul>
  );
}

/** One vote for each band in turn, so that the race stays level for as long as it can. */
function neckAndNeck({ votes, counts }: Result): CastVote[] {
  const lap = (vote: CastVote) => votes.filter(({ choice }) => choice === vote.choice).indexOf(vote);
  return votes.toSorted((a, b) => lap(a) - lap(b) || (counts[a.choice] ?? 0) - (counts[b.choice] ?? 0));
}

const DRUM_ROLL: Tune = { seed: "count", style: "metal", parts: [{ instrument: "drums" }], bars: 12 };
const [VOTE_MS, LAST_VOTE_MS, VERDICT_MS] = [1300, 2400, 3200];

/** Opens a ballot's votes one at a time, over whatever would give the result away. */
export function Reveal({ play, result, seq }: ResultProps & { seq: number }) {
  const [wanted, setWanted] = useShowOnce(play, `count ${seq}`);
  const on = wanted && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [shown, setShown] = useState(0);
  const votes = neckAndNeck(result);
  const left = votes.length - shown;

  useEffect(() => {
    if (!on) return;
    const timer = setTimeout(
      () => (left ? setShown(shown + 1) : setWanted(false)),
      [VERDICT_MS, LAST_VOTE_MS][left] ?? VOTE_MS,
    );
    return () => clearTimeout(timer);
  }, [on, shown]);

  const [latest, [leader = 0, ...tied]] = [votes[shown - 1], result.leaders];
  const winner = !left && !tied.length && play.view.bands.find(({ seat }) => seat === leader);
  useTune(on && (winner ? { ...bandTune(winner), bars: 1 } : left > 0 && DRUM_ROLL));

  if (!on) return null;
  const lit = winner || play.view.bands.find(({ seat }) => seat === latest?.choice);
  const verdict = tied.length ? "It’s a tie!" : `${bandName(play, result, leader)}!`;
  return (
    <Sheet title="The votes are in" onClose={() => setWanted(false)}>
      <div class="reveal stack">
        <div aria-live="polite">
          <h2 key={Math.min(left, 2)}>
            <CutOutHeadline text={[verdict, "One vote left…"][left] ?? "Drum roll…"} />
          </h2>
        </div>
        <div class="in-the-light">{lit && <Photo key={shown} band={lit} />}</div>
        <p class="slip" key={shown}>
          {latest && (
            <>
              <PlayerName play={play} seat={latest.seat} /> voted for{" "}
              <bdi>{bandName(play, result, latest.choice)}</bdi>
            </>
          )}
        </p>
        <Tally play={play} result={result} opened={votes.slice(0, shown)} />
      </div>
      <Button onClick={() => setWanted(false)}>{left ? "Skip the count" : "Carry on"}</Button>
    </Sheet>
  );
}
