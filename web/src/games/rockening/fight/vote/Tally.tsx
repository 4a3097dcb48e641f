import "./tally.css";
import type { CastVote, Result } from "../../../../generated/rockening";
import { PlayerName, SeatBadge } from "../../../../table/PlayerName";
import { classes, count, listOf } from "../../../../ui/text";
import { isolated, type Play, type Props } from "../../types";

export type ResultProps = Props & { result: Result };

/** A band's name as it stood in that ballot: it may have changed for a playoff. */
export function bandName({ events, view }: Play, result: Result, seat: number): string {
  const count = events.filter(({ type }) => type === "counted")[view.results.indexOf(result)];
  const shown = events.findLast(
    (event) =>
      event.type === "band_shown" && event.band.seat === seat && event.seq <= (count?.seq ?? Infinity),
  );
  return shown?.type === "band_shown" ? shown.band.name : "";
}

/** Each band that has a vote among these, with its votes, the leader first. */
export function standings(votes: CastVote[]): [number, CastVote[]][] {
  return [...new Set(votes.map(({ choice }) => choice))]
    .map((seat): [number, CastVote[]] => [seat, votes.filter(({ choice }) => choice === seat)])
    .sort((a, b) => b[1].length - a[1].length);
}

/** A band's line in a count, with a bar for its share of all the votes. */
export function Standing({ play, result, seat, votes }: ResultProps & { seat: number; votes: number }) {
  return (
    <span class="standing row" style={{ "--share": votes / result.votes.length }}>
      <SeatBadge play={play} seat={seat} />
      <bdi class="grow clip">{bandName(play, result, seat)}</bdi> <b>{count(votes, "vote")}</b>
    </span>
  );
}

/** A ballot's count. A tap on a band shows who voted for it, and why. */
export function Tally({ play, result }: ResultProps) {
  const unbacked = result.candidates.filter((seat) => !result.counts[seat]);
  return (
    <div class="vote-count" data-part="count">
      <p>Tap a band to see who voted for it, and why.</p>
      {standings(result.votes).map(([seat, votes]) => (
        <details key={seat} class={classes(result.leaders.includes(seat) && "leader")}>
          <summary>
            <Standing play={play} result={result} seat={seat} votes={votes.length} />
          </summary>
          {[...new Set(votes.map(({ text }) => text))].map((reason) => (
            <p key={reason}>
              {votes
                .filter(({ text }) => text === reason)
                .map((vote) => (
                  <>
                    <PlayerName play={play} seat={vote.seat} />{" "}
                  </>
                ))}
              {reason && <q dir="auto">{reason}</q>}
            </p>
          ))}
        </details>
      ))}
      {unbacked.length > 0 && (
        <p>No votes: {listOf(unbacked.map((seat) => isolated(bandName(play, result, seat))))}.</p>
      )}
    </div>
  );
}
