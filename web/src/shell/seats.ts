import type { Knock, Seated } from "../generated/api";
import { load, save } from "../ui/saved";
import { call, randomId } from "./api";
import { ownProfile } from "./profiles";

/** One person's claim to a seat. It has a token once the server has answered. */
export interface Pass {
  key: string;
  profile: string;
  token?: string;
}

/** What this browser holds at each table, oldest table first. Several passes mean pass and play. */
type Held = Record<string, { passes: Pass[]; over?: boolean }>;

export const heldSeats = () => load<Held>("seats", {});
export const passesAt = (table: string) => heldSeats()[table]?.passes ?? [];
export const tokensAt = (table: string) => passesAt(table).flatMap(({ token }) => token ?? []);
export const myName = () => load("name", "");
export const ownerKey = () => load<string | null>("owner", null);

export function hold(table: string, change: Partial<Held[string]>): void {
  save("seats", { ...heldSeats(), [table]: { passes: [], ...heldSeats()[table], ...change } });
}

export function keepPass(table: string, pass: Pass): Pass {
  const passes = passesAt(table);
  const at = passes.findIndex(({ key, token }) => key === pass.key || (token && token === pass.token));
  hold(table, { passes: at < 0 ? [...passes, pass] : passes.with(at, pass) });
  return pass;
}

export function forgetToken(table: string, token: string): void {
  hold(table, { passes: passesAt(table).filter((pass) => pass.token !== token) });
}

/** The key is saved before it is sent: if the answer is lost, asking again gives the same seat. */
function passFor(table: string, profile: string): Pass {
  return (
    passesAt(table).find((pass) => pass.profile === profile) ?? keepPass(table, { key: randomId(), profile })
  );
}

export async function join(
  table: string,
  invite: string,
  name: string,
  profile = ownProfile(),
): Promise<string> {
  const pass = passFor(table, profile);
  const { token } = await call<Seated>(`tables/${table}/join`, {
    body: { name, invite, key: pass.key, profile },
  });
  keepPass(table, { ...pass, token });
  return token;
}

/** Asks the players of a running game for a seat. `join` succeeds once they have given one. */
export function knock(table: string, invite: string, name: string): Promise<Knock> {
  const { key, profile } = passFor(table, ownProfile());
  return call(`tables/${table}/knocks`, { body: { name, invite, key, profile } });
}
