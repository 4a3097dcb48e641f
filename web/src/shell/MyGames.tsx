import type { GameInfo, TableState } from "../generated/api";
import { Button } from "../ui/Button";
import { useSaved } from "../ui/saved";
import { listOf } from "../ui/text";
import { call, Refusal } from "./api";
import { forgetSeat, heldSeats, noteSeat } from "./seats";
import { useAnswer } from "./useAnswer";

async function unfinished(): Promise<TableState[]> {
  const held = Object.entries(heldSeats()).filter(([, seat]) => seat.token && !seat.over);
  const tables = held.reverse().map(async ([id, { token }]) => {
    try {
      const table = await call<TableState>(`tables/${id}`, { token });
      if (table.status !== "over") return [table];
      noteSeat(id, { over: true });
    } catch (error) {
      // A table that is missing may be in another database, so its seat is kept.
      if (error instanceof Refusal && error.code === "bad_token") forgetSeat(id);
    }
    return [];
  });
  return (await Promise.all(tables)).flat();
}

export function MyGames({ games }: { games: GameInfo[] }) {
  const [hidden, setHidden] = useSaved<string[]>("hidden-tables", []);
  const tables = useAnswer(unfinished).value?.filter((table) => !hidden.includes(table.id));
  if (!tables?.length) return null;
  return (
    <section class="stack my-games">
      <h2 class="tape">Your unfinished games</h2>
      <ul>
        {tables.map((table) => {
          const others = table.seats.flatMap((seat, n) => (n !== table.seat && seat.name ? [seat.name] : []));
          const myTurn = table.seat !== null && table.actors.includes(table.seat);
          return (
            <li key={table.id} class="row">
              <a class="grow row" href={`#/table/${table.id}`}>
                <span class="grow">
                  <b class="clip">{games.find((game) => game.name === table.game)?.title}</b>
                  <small class="clip muted">
                    {others.length ? `with ${listOf(others)}` : "Nobody else yet"}
                  </small>
                </span>
                <span class={myTurn ? "pill yours" : "pill"}>
                  {table.status === "lobby" ? "Lobby" : myTurn ? "Your turn" : "Playing"}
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
