import { useEffect, useState } from "preact/hooks";
import { GameArt } from "../games/GameTitle";
import type { GameInfo, TableState } from "../generated/api";
import { ApiError, call } from "../net/api";
import { credentialsAt, forgetToken, savedTables, saveTable, tokensAt } from "../net/seats";
import { useAsync } from "../net/useAsync";
import { useTurnAlert } from "../table/status/useTurnAlert";
import { Button } from "../ui/controls/Button";
import { useSaved } from "../ui/storage";
import { count, isolated, listOf } from "../ui/text";

const REFRESH_MS = 20_000;

/** The state of each unfinished table in this browser, and whether it waits for somebody on this device. */
async function unfinished(): Promise<(TableState & { wanted: boolean })[]> {
  async function look(id: string, token: string): Promise<TableState[]> {
    try {
      return [await call<TableState>(`tables/${id}?glance=true`, { token })];
    } catch (error) {
      // A table that is missing may be in another database, so its seat is kept.
      if (error instanceof ApiError && error.code === "bad_token") forgetToken(id, token);
      return [];
    }
  }
  const ids = Object.keys(savedTables()).filter((id) => !savedTables()[id]?.over);
  const tables = ids.reverse().map(async (id) => {
    const seen = (await Promise.all(tokensAt(id).map((token) => look(id, token)))).flat();
    const [table] = seen;
    if (table?.status === "over") saveTable(id, { over: true });
    if (table?.next && !savedTables()[table.next]) saveTable(table.next, { passes: credentialsAt(id) });
    const wanted = seen.some(({ seat, actors, seats }) =>
      actors.some((n) => n === seat && !seats[n]?.stand_in),
    );
    return table && table.status !== "over" ? [{ ...table, wanted }] : [];
  });
  return (await Promise.all(tables)).flat();
}

export function MyGames({ games }: { games: GameInfo[] }) {
  const [hidden, setHidden] = useSaved<string[]>("hidden-tables", []);
  useSaved("seats", {});
  const [refreshes, setRefreshes] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setRefreshes((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const held = Object.keys(savedTables()).length;
  const all = useAsync(unfinished, `${refreshes} ${held}`).value ?? [];
  const tables = all.filter(({ id }) => !hidden.includes(id));
  useTurnAlert(
    "Greenroom",
    tables.some(({ wanted }) => wanted),
  );
  if (!all.length) return null;
  const unhide = all.length > tables.length && (
    <Button kind="quiet" class="small muted" onClick={() => setHidden([])}>
      Show {count(all.length - tables.length, "hidden game")}
    </Button>
  );
  if (!tables.length) return <div class="my-games">{unhide}</div>;
  return (
    <section class="stack my-games">
      <div class="row wrap">
        <h2 class="tape">Your unfinished games</h2>
        {unhide}
      </div>
      <ul>
        {tables.map((table) => {
          const game = games.find(({ name }) => name === table.game);
          const others = table.seats.flatMap((seat, n) =>
            n !== table.seat && seat.name ? [isolated(seat.name)] : [],
          );
          return (
            <li key={table.id} class="row">
              <a class="grow row" href={`#/table/${table.id}`}>
                {game && <GameArt game={game} />}
                <span class="grow">
                  <b class="clip">{game?.title}</b>
                  <small class="clip muted">
                    {others.length ? `with ${listOf(others)}` : "Nobody else yet"}
                  </small>
                </span>
                <span class={table.wanted ? "pill yours" : "pill"}>
                  {table.status === "lobby" ? "Lobby" : table.wanted ? "Your turn" : "Playing"}
                </span>
              </a>
              <Button
                kind="quiet"
                icon="close"
                label="Hide this game"
                onClick={() => setHidden([...hidden, table.id])}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
