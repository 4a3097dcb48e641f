import { startCoaching } from "../coach/coached";
import { gameEntry } from "../games/registry";
import type { GameInfo, Invitation } from "../generated/api";
import { botLevel, firstLevel } from "../lobby/levels";
import { bringAlong, fetchMe } from "../me/keys";
import { call } from "../net/api";
import { myName, ownKey } from "../net/people";
import { join } from "../net/seats";
import { go } from "../route";
import { load, save } from "../ui/storage";
import { withPassphrase } from "./Passphrase";

const SETUPS_KEPT = 100;

const fewestOthers = (game: GameInfo) => (game.players[0] ?? 2) - 1;

function createTable(game: GameInfo, kind: string, others = fewestOthers(game), options = {}) {
  const seats = ["human", ...Array<string>(others).fill(kind)];
  const body = { game: game.name, seats, options, pace: load("pace", "normal") };
  return withPassphrase((passphrase) => call<Invitation>("tables", { body: { ...body, passphrase } }));
}

async function sitDown({ id, invite }: Invitation): Promise<string> {
  await bringAlong();
  return join(id, invite, myName() || "Player 1");
}

async function startAlone(table: Invitation, edition?: string): Promise<void> {
  const [{ id }, token] = [table, await sitDown(table)];
  if (edition) await call(`tables/${id}/edition/${edition}`, { method: "PUT", token });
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

export async function playEdition(game: GameInfo, edition: string, players: number, options: object) {
  const table = await createTable(game, botLevel(game), players - 1, options);
  if (table) await startAlone(table, edition);
}

/** One that was left unstarted is taken up again, with its choices. */
export async function setUpAgainstBots(game: GameInfo): Promise<void> {
  const begun = load<string[]>("bot-setups", []);
  const mine = begun.length ? (await fetchMe(ownKey())).tables : [];
  const left = mine.find((it) => it.game === game.name && it.status === "lobby" && begun.includes(it.id));
  if (left) return go("table", left.id);
  const table = await createTable(game, botLevel(game));
  if (!table) return;
  await sitDown(table);
  save("bot-setups", [...begun, table.id].slice(-SETUPS_KEPT));
  go("table", table.id);
}

export async function playWithTheCoach(game: GameInfo): Promise<void> {
  const table = await createTable(game, firstLevel(game));
  if (!table) return;
  startCoaching(table.id);
  await startAlone(table);
}
