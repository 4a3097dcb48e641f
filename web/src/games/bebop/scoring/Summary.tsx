import { PlayerName } from "../../../table/PlayerName";
import { capitalise, classes } from "../../../ui/text";
import { Banner } from "../board/pieces";
import { type Props, performancesIn, sum } from "../types";
import { Gains, Scores } from "./Scores";

const PARTS = ["families", "stages", "banners"] as const;

/** Where each score comes from. Before the end, it is as if the game ended now. */
export function Standings({ play }: Props) {
  const rows = play.preview.standings
    .map((standing, seat) => ({ ...standing, seat }))
    .sort((a, b) => Number(b.winning) - Number(a.winning) || b.total - a.total);
  return (
    <table class="standings">
      <caption>{play.view.ending ? "Where the points came from" : "If the game ended now"}</caption>
      <thead>
        <tr>
          <th scope="col">Agent</th>
          {[...PARTS, "total"].map((part) => (
            <th key={part} scope="col">
              {capitalise(part)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.seat} class={classes(row.winning && "winning")} data-seat={row.seat}>
            <th scope="row">
              <PlayerName play={play} seat={row.seat} />
            </th>
            {PARTS.map((part) => (
              <td key={part}>{row[part]}</td>
            ))}
            <td>{row.total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Summary({ play }: Props) {
  const total = (features: { points: number[] }[]) =>
    play.view.players.map((_, seat) => sum(features.map(({ points }) => points[seat] ?? 0)));
  return (
    <section class="panel summary stack" aria-label="Scores in detail">
      <Standings play={play} />
      <details>
        <summary>Banner by banner</summary>
        {play.preview.majorities.map(({ colour, family, features }) => (
          <div key={colour} class="blurb always-light">
            <header>
              <h3>
                <Banner colour={colour} /> {colour} family of {family.length}
              </h3>
              <Gains play={play} points={total(features)} />
            </header>
            <Scores play={play} features={features} />
          </div>
        ))}
      </details>
      <details>
        <summary>Stage by stage</summary>
        {performancesIn(play).map(({ stage, features }) => (
          <div key={stage} class="blurb always-light">
            <header>
              <h3>Stage {stage}</h3>
              <Gains play={play} points={total(features)} />
            </header>
            <Scores play={play} features={features} />
          </div>
        ))}
      </details>
    </section>
  );
}
