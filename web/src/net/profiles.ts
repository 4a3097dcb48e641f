import { load, save } from "../ui/storage";
import { randomId } from "./api";

/** The profile key of this browser's own user, which is the same at every table. */
export function ownProfile(): string {
  if (!load("profile", "")) save("profile", randomId());
  return load("profile", "");
}

export const hasOwnProfile = () => load("profile", "") !== "";
export const setOwnProfile = (key: string) => save("profile", key);

/** The others who have played on this device, by name. */
export const sharedProfiles = () => load<{ name: string; key: string }[]>("shared-profiles", []);

/** The profile key of somebody who shares this device, found by name so that they keep their collection. */
export function sharedProfile(name: string): string {
  const known = sharedProfiles().find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (known) return known.key;
  const key = randomId();
  save("shared-profiles", [...sharedProfiles(), { name, key }]);
  return key;
}

/** Remembers the profile of a seat link that was opened in a browser which already has its own. */
export function addVisitor(key: string): void {
  const others = sharedProfiles();
  if (key === ownProfile() || others.some((other) => other.key === key)) return;
  save("shared-profiles", [...others, { name: `Visitor ${others.length + 1}`, key }]);
}
