import { useTune } from "../../../sound";
import { PlayerName, SeatBadge } from "../../../table/PlayerName";
import { Fit } from "../../../tv/Fit";
import { classes, count } from "../../../ui/text";
import { Photo } from "../fight/Poster";
import { countAt } from "../fight/vote/counting";
import { bandName, type ResultProps, standings } from "../fight/vote/Tally";
import { CutOutHeadline } from "../table/parts";
import { inkOf } from "./Bands";

/** What the rows share of the scene's height, and the largest of their sizes, in pixels. */
const [ROWS_PX, LARGEST] = [350, 50];

/** A ballot's votes, of which so many are `opened`. */
export function Count({ play, result, opened }: ResultProps & { opened: number }) {
  const { votes, left, latest, lit, headline, tune } = countAt(play, result, opened);
  const rows = standings(votes);
  useTune(tune);
  return (
    <section class="tv-count" aria-label="The count">
      <Fit key={headline} most={110}>
        <h2>
          <CutOutHeadline text={headline} />
        </h2>
      </Fit>
      <div key={opened} class="tv-slip">
        <div class="tv-limelight">{lit ? <Photo band={lit} /> : <b>?</b>}</div>
        <Fit most={48}>
          {latest ? (
            <>
              <PlayerName play={play} seat={latest.seat} /> voted for{" "}
              <bdi>{bandName(play, result, latest.choice)}</bdi>
              {latest.text && <q dir="auto">{latest.text}</q>}
            </>
          ) : (
            `All ${left} votes are in.`
          )}
        </Fit>
      </div>
      <ol style={{ fontSize: `${Math.min(LARGEST, ROWS_PX / Math.max(1, rows.length))}px` }}>
        {rows.map(([seat, { length }]) => (
          <li
            key={seat}
            class={classes(!left && result.leaders.includes(seat) && "leader")}
            style={{ ...inkOf(play, seat), "--share": length / result.votes.length }}
          >
            <SeatBadge play={play} seat={seat} />{" "}
            <span class="clip grow">
              <bdi>{play.seats[seat]?.name}</bdi>: <bdi>{bandName(play, result, seat)}</bdi>
            </span>{" "}
            <b>{count(length, "vote")}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
