import type { Invitation, Seated } from "../generated/api";
import { load, save } from "../ui/saved";
import { call, randomId } from "./api";

/** The seats that this browser holds, by table, oldest first. */
type Held = Record<string, { key: string; token?: string; over?: boolean }>;

export const heldSeats = () => load<Held>("seats", {});
export const tokenFor = (table: string) => heldSeats()[table]?.token ?? null;
export const myName = () => load("name", "");
export const ownerKey = () => load<string | null>("owner", null);

export function noteSeat(table: string, change: Partial<Held[string]>): Held[string] {
  const seat = { key: randomId(), ...heldSeats()[table], ...change };
  save("seats", { ...heldSeats(), [table]: seat });
  return seat;
}

export function forgetSeat(table: string): void {
  const { [table]: _, ...others } = heldSeats();
  save("seats", others);
}

export async function join(table: string, invite: string, name: string): Promise<string> {
  // The key is saved first: if the answer is lost, asking again gives the same seat.
  const { key } = noteSeat(table, {});
  const { token } = await call<Seated>(`tables/${table}/join`, { body: { name, invite, key } });
  noteSeat(table, { token });
  return token;
}

export function createTable(game: string, seats: string[]): Promise<Invitation> {
  return call("tables", { body: { game, seats, pace: load("pace", "normal") } });
}
