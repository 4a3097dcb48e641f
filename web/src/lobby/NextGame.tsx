import { useState } from "preact/hooks";
import { GameArt, GameTitle } from "../games/GameTitle";
import type { GameInfo, NextTable, TableState } from "../generated/api";
import { call } from "../net/api";
import { credentialsAt, savedTables, saveTable } from "../net/seats";
import type { Session } from "../net/session";
import { carryMuted } from "../table/log/muting";
import { Button } from "../ui/controls/Button";
import { Badge } from "../ui/graphics/Badge";
import { Sheet } from "../ui/overlays/Sheet";
import { toastError } from "../ui/overlays/Toast";
import { count } from "../ui/text";

/** Tokens and the invite hold at the next table too, so only the id in the address changes. */
export function goToNext(id: string, next: string): void {
  if (credentialsAt(id).length && !savedTables()[next]) saveTable(next, { passes: credentialsAt(id) });
  carryMuted(id, next);
  if (location.hash.includes(id)) location.replace(location.hash.replace(id, next));
}

const peopleAt = (table: TableState) => table.seats.filter(({ kind }) => kind === "human").length;

/** A rematch against bots alone starts at once. They keep their levels, unless one is given. */
export async function openNextGame({ table, connection }: Session, game: string, level?: string) {
  const { id } = await connection.call<NextTable>("POST", "/again", { game, level });
  goToNext(table.id, id);
  if (peopleAt(table) === 1 && game === table.game)
    await call(`tables/${id}/start`, { method: "POST", token: connection.token });
}

export function NextGame({ games, ...session }: Session & { games: GameInfo[] }) {
  const { table } = session;
  const [choosing, setChoosing] = useState(false);
  const people = peopleAt(table);
  const open = (game: string) => openNextGame(session, game);

  const { next } = table;
  if (next) {
    return (
      <Button kind="primary" onClick={() => goToNext(table.id, next)}>
        Go to the next game
      </Button>
    );
  }
  if (table.seat === null) return null;
  return (
    <div class="action-bar">
      <Button kind="primary" onClick={() => open(table.game).catch(toastError)}>
        Play again
      </Button>
      <Button onClick={() => setChoosing(true)}>Another game</Button>
      {choosing && (
        <Sheet title="Another game" onClose={() => setChoosing(false)}>
          <p class="muted">Everybody comes along, and so does the TV.</p>
          {games.map((game) => (
            <Button
              key={game.name}
              class="next-game"
              whyNot={
                people > (game.players.at(-1) ?? 0) &&
                `That game takes ${game.players.at(-1)} players, and you are ${people}.`
              }
              onClick={() => open(game.name).catch(toastError)}
            >
              <GameArt game={game} />
              <b>
                <GameTitle game={game} />
              </b>
            </Button>
          ))}
        </Sheet>
      )}
    </div>
  );
}

/** The night's wins so far. `winners` are those of the game that has just ended. */
export function WinTally({ table, winners = [] }: { table: TableState; winners?: number[] }) {
  if (table.games === 0) return null;
  const seats = table.seats.map((seat, number) => ({
    ...seat,
    wins: seat.wins + Number(winners.includes(number)),
  }));
  return (
    <section class="panel stack night" aria-label="Tonight’s tally">
      <h2 class="tape">Tonight, after {count(table.games + Number(winners.length > 0), "game")}</h2>
      <ul class="row wrap">
        {seats
          .filter(({ name }) => name)
          .sort((a, b) => b.wins - a.wins)
          .map(({ badge, name, wins }) => (
            <li key={badge} class="pill">
              <Badge badge={badge} /> <bdi class="clip">{name}</bdi> · {count(wins, "win")}
            </li>
          ))}
      </ul>
    </section>
  );
}
