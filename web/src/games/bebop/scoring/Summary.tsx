import { PlayerName } from "../../../table/PlayerName";
import { capitalise, classes } from "../../../ui/text";
import { PARTS } from "../text/result";
import { type Props, performancesIn } from "../types";
import { BannerEntries, StageEntries } from "./Scores";
import { TokenTable } from "./Tokens";

/** Where each score comes from. Before the end, it is as if the game ended now. */
export function Standings({ play }: Props) {
  const rows = play.preview.standings
    .map((standing, seat) => ({ ...standing, seat }))
    .sort((a, b) => a.place - b.place);
  return (
    <table class="standings points">
      <caption>{play.view.ending ? "Where the points came from" : "If the game ended now"}</caption>
      <thead>
        <tr>
          <th scope="col">Player</th>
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
  return (
    <section class="panel summary stack" aria-label="Scores in detail">
      <Standings play={play} />
      <TokenTable play={play} />
      <details>
        <summary>Banner by banner</summary>
        <BannerEntries play={play} />
      </details>
      <details>
        <summary>Stage by stage</summary>
        <StageEntries play={play} performances={performancesIn(play)} />
      </details>
    </section>
  );
}
