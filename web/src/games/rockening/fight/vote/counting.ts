/** The order and timing of a count, which the phones and the TV share so that they keep in step. */
import type { CastVote, Result } from "../../../../generated/rockening";
import type { Tune } from "../../../../sound";
import { bandTune } from "../../tune";
import type { Play } from "../../types";
import { bandName } from "./Tally";

const DRUM_ROLL: Tune = { seed: "count", style: "metal", parts: [{ instrument: "drums" }], bars: 12 };
const [VOTE_MS, ALL_VOTES_MS, LAST_VOTE_MS, VERDICT_MS] = [1300, 9000, 2400, 3200];

/** One vote for each band in turn, so that the race stays level for as long as it can. */
function neckAndNeck({ votes, counts }: Result): CastVote[] {
  const lap = (vote: CastVote) => votes.filter(({ choice }) => choice === vote.choice).indexOf(vote);
  return votes.toSorted((a, b) => lap(a) - lap(b) || (counts[a.choice] ?? 0) - (counts[b.choice] ?? 0));
}

/** How long after the last vote was cast each is opened, and then when the count is over. */
export function timetable(votes: number): number[] {
  const each = Math.min(VOTE_MS, ALL_VOTES_MS / votes);
  const last = (votes - 1) * each + LAST_VOTE_MS;
  return [...Array.from({ length: votes - 1 }, (_, n) => (n + 1) * each), last, last + VERDICT_MS];
}

/** The count once that many votes are open. */
export function countAt(play: Play, result: Result, opened: number) {
  const votes = neckAndNeck(result).slice(0, opened);
  const left = result.votes.length - opened;
  const [latest, [leader = 0, ...tied]] = [votes.at(-1), result.leaders];
  const winner = !left && !tied.length && play.view.bands.find(({ seat }) => seat === leader);
  const afterTie = play.view.ending ? "The win is shared!" : result.kind === "vote" ? "Runoff!" : "Playoff!";
  const verdict = tied.length ? `It’s a tie. ${afterTie}` : `${bandName(play, result, leader)}!`;
  return {
    votes,
    left,
    latest,
    lit: winner || play.view.bands.find(({ seat }) => seat === latest?.choice),
    headline: [verdict, "One vote left…"][left] ?? "Drum roll…",
    tune: winner ? { ...bandTune(winner), bars: 1 } : left > 0 && DRUM_ROLL,
  };
}
