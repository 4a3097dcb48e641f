import { useEffect, useState } from "preact/hooks";
import type { NextTable, TableState } from "../generated/api";
import { Button } from "../ui/Button";
import { toastError } from "../ui/Toast";
import { capital, classes } from "../ui/text";
import { call } from "./api";
import type { Connection } from "./connection";
import { namesOf, type Play, type Screens, type Shapes } from "./play";
import { go } from "./route";
import { heldSeats, noteSeat } from "./seats";
import { SeatBadge, Who } from "./Who";

interface Props {
  table: TableState;
  connection: Connection;
  screens: Screens<Shapes>;
  play: Play<Shapes>;
}

export function Finale({ table, connection, screens, play }: Props) {
  const [showTable, setShowTable] = useState(false);
  const { scores, winners, seat } = play.view;
  const ranking = scores
    .map((score, seat) => ({ score, seat, won: winners.includes(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  const verb = winners.length > 1 ? "share the win" : winners[0] === seat ? "win" : "wins";

  useEffect(() => {
    if (seat !== null) noteSeat(table.id, { over: true });
  }, [seat, table.id]);

  async function playAgain() {
    const { id } = await connection.call<NextTable>("POST", "/again");
    noteSeat(id, { ...heldSeats()[table.id], over: false });
    const alone = table.seats.filter(({ kind }) => kind === "human").length === 1;
    if (alone && !table.next) await call(`tables/${id}/start`, { method: "POST", token: connection.token });
    go("table", id);
  }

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
        <h1>
          {capital(namesOf(play, winners))} {verb}!
        </h1>
        <ol>
          {ranking.map(({ seat, score, won }) => (
            <li key={seat} class={classes("row", won && "won")}>
              <span class="grow">
                <Who play={play} seat={seat} />
              </span>
              {screens.score(score)}
            </li>
          ))}
        </ol>
      </section>
      <div class="stack">
        {table.next && <p role="status">The next game’s lobby is open.</p>}
        {seat !== null ? (
          <Button kind="primary" onClick={() => playAgain().catch(toastError)}>
            Play again
          </Button>
        ) : (
          table.next && <Button onClick={() => go("table", table.next ?? "")}>Watch the next game</Button>
        )}
        {screens.Summary && <screens.Summary play={play} />}
        <div class="action-bar">
          <Button onClick={() => setShowTable(true)}>See the table</Button>
          <a class="button" href={`api/tables/${table.id}/record`} download>
            Save record
          </a>
          <a class="button" href="#/">
            Home
          </a>
        </div>
      </div>
    </div>
  );
}
