import type { KeyCheck, Profile } from "../../../../generated/rockening-extension";
import { call } from "../../../../net/api";
import { ownProfile, setOwnProfile, sharedProfiles } from "../../../../net/profiles";
import { myName, type SeatCredentials, saveCredentials, savedTables } from "../../../../net/seats";
import { load, save } from "../../../../ui/storage";
import { callCollection } from "../api";

/** A collection that this browser has the key of. */
export interface KnownCollection {
  key: string;
  name: string;
}

export const linkPlace = (key: string) => `rockening/key/${key}`;
export const keyIn = (link: string) => /#\/rockening\/key\/([\w-]+)/.exec(link)?.[1];
export const checkKey = (key: string) => callCollection<KeyCheck>(key, "GET", "key");

/** Collections that were set aside when a private link replaced them. */
const earlier = () => load<KnownCollection[]>("earlier-profiles", []);
export const isEarlier = (key: string) => earlier().some((it) => it.key === key);

export const knownCollections = (): KnownCollection[] => [
  { key: ownProfile(), name: myName() || "You" },
  ...sharedProfiles(),
  ...earlier().map(({ key, name }) => ({ key, name: `${name} (set aside)` })),
];

export const sharedProfileNamed = (name: string) =>
  sharedProfiles().find((other) => other.name.toLowerCase() === name.toLowerCase());

export async function reseat(table: string, pass: SeatCredentials, profile: string): Promise<void> {
  await call(`tables/${table}/me`, { method: "PATCH", body: { profile }, token: pass.token });
  saveCredentials(table, { ...pass, profile });
}

/** Sets the old collection aside, lets `put` give the new one its place, and tells the tables. */
async function replace(old: string, key: string, put: () => void): Promise<void> {
  const { exists, name } = await checkKey(old);
  const holds = exists ? (await callCollection<Profile>(old, "GET", "profile")).holds : [];
  const others = earlier().filter((it) => it.key !== key && it.key !== old);
  save("earlier-profiles", exists ? [...others, { key: old, name: name ?? "Unnamed" }] : others);
  put();
  // A seat whose cards came from the old collection stays with it, or they could not be traded.
  const tables = Object.entries(savedTables()).filter(
    ([id, { over }]) => !over && !holds.some(({ table }) => table === id),
  );
  // A table may have gone, and one that misses this offers the change again in its lobby.
  await Promise.allSettled(
    tables.flatMap(([id, { passes }]) =>
      passes.filter((pass) => pass.token && pass.profile === old).map((pass) => reseat(id, pass, key)),
    ),
  );
}

/** From now on, this browser's own person plays with that collection. */
export function makeOwn(key: string, name: string | null): Promise<void> {
  return replace(ownProfile(), key, () => {
    setOwnProfile(key);
    if (name) save("name", name);
  });
}

/** From now on, whoever shares this device under that name plays with that collection. */
export async function makeShared(key: string, name: string): Promise<void> {
  const old = sharedProfileNamed(name)?.key;
  const put = () =>
    save("shared-profiles", [...sharedProfiles().filter((it) => it.key !== old), { name, key }]);
  return old ? replace(old, key, put) : put();
}

/** Puts a new key in the place of one that no longer works. */
export function renew(old: string, key: string): Promise<void> {
  const sharer = sharedProfiles().find((it) => it.key === old);
  if (sharer) return makeShared(key, sharer.name);
  if (old === ownProfile()) return makeOwn(key, null);
  const renewed = earlier().map((it) => (it.key === old ? { ...it, key } : it));
  return replace(old, key, () => save("earlier-profiles", renewed));
}
