import { startCoaching } from "../coach/coached";
import { gameEntry } from "../games/registry";
import type { GameInfo, Invitation } from "../generated/api";
import { call } from "../net/api";
import { join, myName } from "../net/seats";
import { go } from "../route";
import { load } from "../ui/storage";
import { withPassphrase } from "./Passphrase";

/** The level chosen on the home page, if that game has it. */
export function botLevel(game: GameInfo): string {
  const level = load("level", "casual");
  return game.levels.includes(level) ? level : "casual";
}

const fewestOthers = (game: GameInfo) => (game.players[0] ?? 2) - 1;

function createTable(game: GameInfo, kind: string) {
  const seats = ["human", ...Array<string>(fewestOthers(game)).fill(kind)];
  const body = { game: game.name, seats, pace: load("pace", "normal") };
  return withPassphrase((passphrase) => call<Invitation>("tables", { body: { ...body, passphrase } }));
}

async function startAlone({ id, invite }: Invitation): Promise<void> {
  const token = await join(id, invite, myName() || "Player 1");
  await call(`tables/${id}/start`, { method: "POST", token });
  go("table", id);
}

export async function playAgainstBots(game: GameInfo): Promise<void> {
  // The screens load while the table is made. If they fail, the table's page will say so.
  gameEntry(game.name)
    .load()
    .catch(() => {});
  const table = await createTable(game, botLevel(game));
  if (table) await startAlone(table);
}

export async function inviteFriends(game: GameInfo): Promise<void> {
  const table = await createTable(game, "human");
  if (!table) return;
  if (!myName()) return go("table", table.id, table.invite);
  await join(table.id, table.invite, myName());
  go("table", table.id);
}

export async function playWithTheCoach(game: GameInfo): Promise<void> {
  const table = await createTable(game, "casual");
  if (!table) return;
  startCoaching(table.id);
  await startAlone(table);
}
