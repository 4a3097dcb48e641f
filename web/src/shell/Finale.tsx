import { useEffect, useState } from "preact/hooks";
import type { GameInfo } from "../generated/api";
import { Button } from "../ui/Button";
import { capital, classes } from "../ui/text";
import { NextGame, Tally } from "./NextGame";
import { namesOf, type Play, type Screens, type Shapes } from "./play";
import { hold, tokensAt } from "./seats";
import type { Sitting } from "./sitting";
import { SeatBadge, Who } from "./Who";

interface Props extends Sitting {
  games: GameInfo[];
  tv?: boolean;
  screens: Screens<Shapes>;
  play: Play<Shapes>;
}

export function Finale({ games, tv, screens, play, ...sitting }: Props) {
  const { table } = sitting;
  const [showTable, setShowTable] = useState(false);
  const { scores, winners, seat } = play.view;
  const ranking = scores
    .map((score, seat) => ({ score, seat, won: winners.includes(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  // On a shared device, "you" would be ambiguous.
  const viewer = tokensAt(table.id).length > 1 ? { ...play, view: { seat: null } } : play;
  const verb = winners.length > 1 ? "share the win" : winners[0] === viewer.view.seat ? "win" : "wins";

  useEffect(() => {
    if (seat !== null) hold(table.id, { over: true });
  }, [seat, table.id]);

  if (showTable) {
    return (
      <>
        <screens.Table play={play} />
        <Button onClick={() => setShowTable(false)}>Back to the result</Button>
      </>
    );
  }
  return (
    <div class="finale">
      <section class="headline stack" aria-label="Result">
        <div class="row wrap">
          {winners.map((winner) => (
            <SeatBadge key={winner} play={play} seat={winner} />
          ))}
        </div>
        <h1>{table.abandoned ? "Show cancelled" : `${capital(namesOf(viewer, winners))} ${verb}!`}</h1>
        <ol>
          {ranking.map(({ seat, score, won }) => (
            <li key={seat} class={classes("row", won && "won")}>
              <span class="grow">
                <Who play={viewer} seat={seat} />
              </span>
              {screens.score(score)}
            </li>
          ))}
        </ol>
      </section>
      <div class="stack">
        {!tv && <NextGame {...sitting} games={games} />}
        <Tally table={table} winners={winners} />
        {screens.Summary && !table.abandoned && <screens.Summary play={play} />}
        {!tv && (
          <div class="links">
            <a class="button" href={`#/replay/${table.id}/open`}>
              Watch the replay
            </a>
            <Button onClick={() => setShowTable(true)}>See the table</Button>
            <a class="button" href={`api/tables/${table.id}/record`} download>
              Save record
            </a>
            <a class="button" href="#/">
              Home
            </a>
          </div>
        )}
      </div>
    </div>
  );
}
