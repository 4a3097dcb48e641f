import type { KeptEdition } from "../generated/workshop";
import { call } from "../net/api";
import { hasOwnKey, ownKey } from "../net/people";

/** Looking at a friend's edition does not make a person of a visitor. */
const readersKey = () => (hasOwnKey() ? ownKey() : null);

export const myEditions = async () =>
  hasOwnKey() ? call<KeptEdition[]>("editions", { token: ownKey() }) : [];

export const fetchEdition = (id: string) => call<KeptEdition>(`editions/${id}`, { token: readersKey() });

export const fetchData = <E>(id: string) =>
  call<E>(`editions/${id}/data`, { token: readersKey(), slow: true });

export const addFile = (file: File) => call<KeptEdition>("editions", { body: file, token: ownKey() });

/** Of another edition or, without one, of the standard. */
export const copyEdition = (body: { game: string; of?: string; name?: string }) =>
  call<KeptEdition>("editions/copies", { body, token: ownKey(), slow: true });

export const deleteEdition = (id: string) => call(`editions/${id}`, { method: "DELETE", token: ownKey() });

export function saveData(id: string, data: object, revision: number, writer: string) {
  const body = new Blob([JSON.stringify(data)]);
  const path = `editions/${id}/data?revision=${revision}&writer=${writer}`;
  return call<KeptEdition>(path, { method: "PUT", body, token: ownKey() });
}

/** The name, or the first with a number after it that none of these editions has. */
export function freeName(name: string, editions: KeptEdition[]): string {
  const taken = editions.map(({ outline }) => outline.name);
  const stem = [...name].slice(0, 56).join("");
  const names = [name, ...taken.map((_, number) => `${stem} ${number + 2}`)];
  return names.find((it) => !taken.includes(it)) ?? name;
}
