import type { Knock, Seated } from "../generated/api";
import { load, save } from "../ui/storage";
import { call, randomId } from "./api";
import { ownProfile } from "./profiles";

/** One person's keys to a seat. The token comes with the server's answer to `join`. */
export interface SeatCredentials {
  key: string;
  profile: string;
  token?: string;
}

/** The saved seats at each table, oldest table first. Several at one table mean pass and play. */
type SavedTables = Record<string, { passes: SeatCredentials[]; over?: boolean }>;

export const savedTables = () => load<SavedTables>("seats", {});
export const credentialsAt = (table: string) => savedTables()[table]?.passes ?? [];
export const tokensAt = (table: string) => credentialsAt(table).flatMap(({ token }) => token ?? []);
export const myName = () => load("name", "");
export const ownerKey = () => load<string | null>("owner", null);

export function saveTable(table: string, change: Partial<SavedTables[string]>): void {
  save("seats", { ...savedTables(), [table]: { passes: [], ...savedTables()[table], ...change } });
}

export function saveCredentials(table: string, pass: SeatCredentials): SeatCredentials {
  const passes = credentialsAt(table);
  const at = passes.findIndex(({ key, token }) => key === pass.key || (token && token === pass.token));
  saveTable(table, { passes: at < 0 ? [...passes, pass] : passes.with(at, pass) });
  return pass;
}

export function forgetToken(table: string, token: string): void {
  saveTable(table, { passes: credentialsAt(table).filter((pass) => pass.token !== token) });
}

/** The key is saved before it is sent: if the answer is lost, asking again gives the same seat. */
function credentialsFor(table: string, profile: string): SeatCredentials {
  return (
    credentialsAt(table).find((pass) => pass.profile === profile) ??
    saveCredentials(table, { key: randomId(), profile })
  );
}

export async function join(
  table: string,
  invite: string,
  name: string,
  profile = ownProfile(),
): Promise<string> {
  const pass = credentialsFor(table, profile);
  const { token } = await call<Seated>(`tables/${table}/join`, {
    body: { name, invite, key: pass.key, profile },
  });
  saveCredentials(table, { ...pass, token });
  return token;
}

/** Asks the players of a running game for a seat. `join` succeeds once they have given one. */
export function requestSeat(table: string, invite: string, name: string): Promise<Knock> {
  const { key, profile } = credentialsFor(table, ownProfile());
  return call(`tables/${table}/knocks`, { body: { name, invite, key, profile } });
}
