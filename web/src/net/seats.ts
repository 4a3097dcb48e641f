import type { Knock, Seated, TableState } from "../generated/api";
import { load, save } from "../ui/storage";
import { ApiError, call } from "./api";
import { type LocalPerson, localPeople, ownPerson } from "./people";

/** One person's keys to a seat. A person's own key is both `key` and `token`; older seats have their own. */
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

const belongsTo = (person: LocalPerson) => (pass: SeatCredentials) =>
  pass.key === person.key || pass.profile === person.profile;

/** Whose seat that token opens. */
export function personAt(table: string, token: string | null): LocalPerson | undefined {
  const pass = credentialsAt(table).find((it) => it.token === token);
  return pass && localPeople().find((person) => belongsTo(person)(pass));
}

/** Saved before it is sent: if the answer is lost, asking again gives the same seat. */
function asking(table: string, invite: string, name: string, person: LocalPerson) {
  const { key, profile } = person;
  const pass = credentialsAt(table).find(belongsTo(person)) ?? saveCredentials(table, { key, profile });
  const older = pass.key === key ? {} : { key: pass.key, profile: pass.profile };
  return { pass, request: { body: { name, invite, ...older }, token: key } };
}

export async function join(
  table: string,
  invite: string,
  name: string,
  person = ownPerson(),
): Promise<string> {
  const { pass, request } = asking(table, invite, name, person);
  const { token } = await call<Seated>(`tables/${table}/join`, request);
  saveCredentials(table, { ...pass, token });
  return token;
}

/** Asks the players of a running game for a seat. `join` succeeds once they have given one. */
export function requestSeat(table: string, invite: string, name: string): Promise<Knock> {
  return call(`tables/${table}/knocks`, asking(table, invite, name, ownPerson()).request);
}

/** Saves each seat that this browser's people hold there. Resolves to a key that may watch, if one is needed. */
export async function findSeats(table: string): Promise<string | null> {
  async function look(token: string): Promise<TableState | undefined> {
    return call<TableState>(`tables/${table}?glance=true`, { token }).catch((error) =>
      error instanceof ApiError && !error.retryable ? undefined : Promise.reject(error),
    );
  }
  const unseated = localPeople().filter(
    (it) => !credentialsAt(table).some((pass) => pass.token && belongsTo(it)(pass)),
  );
  const states = await Promise.all(unseated.map(({ key }) => look(key)));
  // A person's key also opens the seats that were brought along, and no seat may be held twice.
  const found = states.some((state) => typeof state?.seat === "number");
  const held = found ? (await Promise.all(tokensAt(table).map(look))).map((state) => state?.seat) : [];
  unseated.forEach(({ key, profile }, n) => {
    const seat = states[n]?.seat;
    if (typeof seat === "number" && !held.includes(seat))
      saveCredentials(table, { key, profile, token: key });
  });
  return unseated.find((_, n) => states[n]?.seat === null)?.key ?? null;
}
