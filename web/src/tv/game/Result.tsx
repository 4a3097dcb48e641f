import "./result.css";
import { GameArt } from "../../games/GameTitle";
import type { GameInfo } from "../../generated/api";
import { SeatBadge } from "../../table/PlayerName";
import { rankingOf, whoWon } from "../../table/result/Headline";
import { Confetti } from "../../table/result/Result";
import { classes, ordinal } from "../../ui/text";
import { Fit } from "../Fit";
import type { LoadedTable } from "../pacing/tableFeed";

/** What the rows share of the scene's height, and the largest of their sizes, in pixels. */
const [ROWS_PX, LARGEST] = [430, 50];

interface Props extends LoadedTable {
  games: GameInfo[];
  remark?: string;
}

/** Who won, and why. */
export function Verdict({ table, play, screens, stage, games, remark, label }: Props & { label?: string }) {
  const game = games.find(({ name }) => name === table.game);
  const { abandoned } = table;
  const why = abandoned ? "The game was stopped before its end, so nobody wins." : screens.whyWon?.(play);
  return (
    <section class={classes("tv-verdict", table.game, abandoned && "cancelled")} aria-label="Result">
      {label && <p class="tape">{label}</p>}
      <Fit most={120} class="tv-winner">
        <h2>{abandoned ? "Show cancelled" : whoWon(play)}</h2>
      </Fit>
      <div class="tv-finale">
        {stage.Finale && !abandoned ? <stage.Finale play={play} /> : game && <GameArt game={game} />}
      </div>
      {(why || remark) && (
        <Fit most={42} class="tv-why">
          {why}
          {remark && <p class="tv-remark">{remark}</p>}
        </Fit>
      )}
    </section>
  );
}

/** The end of a game: the verdict, and everybody's place. */
export function Result(props: Props) {
  const { screens, play, table } = props;
  const ranking = rankingOf({ screens, play, abandoned: table.abandoned });
  return (
    <div class="tv-result">
      {play.view.winners.length > 0 && <Confetti />}
      <Verdict {...props} />
      <ol aria-label="Places" style={{ fontSize: `${Math.min(LARGEST, ROWS_PX / ranking.length)}px` }}>
        {ranking.map(({ seat, score, place }) => (
          <li key={seat} class={classes(play.view.winners.includes(seat) && "won")}>
            {!table.abandoned && <b>{ordinal(place)}</b>} <SeatBadge play={play} seat={seat} />{" "}
            <bdi class="clip grow">{play.seats[seat]?.name}</bdi>{" "}
            <small>{screens.score(score, play, seat)}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}
