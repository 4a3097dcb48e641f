import type { KeyCheck, Profile } from "../../../../generated/rockening-extension";
import { bringAlong } from "../../../../me/keys";
import { call } from "../../../../net/api";
import {
  type LocalPerson,
  localPeople,
  myName,
  ownPerson,
  ownProfile,
  saveSharers,
  setOwnProfile,
  sharedPeople,
  sharedPerson,
} from "../../../../net/people";
import { type SeatCredentials, saveCredentials, savedTables } from "../../../../net/seats";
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
  ...sharedPeople().map(({ profile, name }) => ({ key: profile, name })),
  ...earlier().map(({ key, name }) => ({ key, name: `${name} (set aside)` })),
];

/** The person on this device whose collection that key opens. */
export const ownerOf = (key: string) => localPeople().find(({ profile }) => profile === key);

/** Keeps a collection on this device, beside those of its people. */
export function setAside(key: string, name: string | null): void {
  save("earlier-profiles", [...earlier().filter((it) => it.key !== key), { key, name: name ?? "Unnamed" }]);
}

export async function reseat(table: string, pass: SeatCredentials, profile: string): Promise<void> {
  await call(`tables/${table}/me`, { method: "PATCH", body: { profile }, token: pass.token });
  saveCredentials(table, { ...pass, profile });
}

/** From now on that person plays with that collection. The server refuses if they would lose cards by it. */
async function adopt(person: LocalPerson, key: string, put: () => void): Promise<void> {
  const old = person.profile;
  const { exists, name } = await checkKey(old);
  const holds = exists ? (await callCollection<Profile>(old, "GET", "profile")).holds : [];
  await bringAlong();
  await callCollection(person.key, "PUT", "collection", { key });
  save(
    "earlier-profiles",
    earlier().filter((it) => it.key !== key),
  );
  if (exists && old !== person.key && old !== key) setAside(old, name);
  put();
  // A seat whose cards came from the old collection stays with it, or they could not be traded.
  const tables = Object.entries(savedTables()).filter(
    ([id, { over }]) => !over && !holds.some(({ table }) => table === id),
  );
  // A table may have gone, and one that misses this offers the change again in its lobby.
  await Promise.allSettled(
    tables.flatMap(([id, { passes }]) =>
      passes
        .filter((pass) => pass.token && pass.profile === old)
        .map((pass) =>
          pass.key === person.key ? saveCredentials(id, { ...pass, profile: key }) : reseat(id, pass, key),
        ),
    ),
  );
}

export function makeOwn(key: string, name: string | null): Promise<void> {
  return adopt(ownPerson(), key, () => {
    setOwnProfile(key);
    if (name) save("name", name);
  });
}

/** For whoever shares this device under that name. */
export function makeShared(key: string, name: string): Promise<void> {
  const person = sharedPerson(name);
  const put = () =>
    saveSharers(sharedPeople().map((it) => (it.key === person.key ? { ...it, profile: key } : it)));
  return adopt(person, key, put);
}

/** Puts a new key in the place of one that no longer works. */
export async function renew(old: string, key: string): Promise<void> {
  const sharer = sharedPeople().find((it) => it.profile === old);
  if (sharer) return makeShared(key, sharer.name);
  if (old === ownProfile()) return makeOwn(key, null);
  save(
    "earlier-profiles",
    earlier().map((it) => (it.key === old ? { ...it, key } : it)),
  );
}
