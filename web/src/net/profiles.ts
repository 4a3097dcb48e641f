import { load, save } from "../ui/storage";
import { randomId } from "./api";

/** The key by which the server knows this browser's person from table to table. */
export function ownProfile(): string {
  if (!load("profile", "")) save("profile", randomId());
  return load("profile", "");
}

export const hasOwnProfile = () => load("profile", "") !== "";
export const setOwnProfile = (key: string) => save("profile", key);

/** The others who have played on this device, by name. */
export const sharedProfiles = () => load<{ name: string; key: string }[]>("shared-profiles", []);

/** Somebody who shares the device is known by their name, so they find their things again. */
export function sharedProfile(name: string): string {
  const known = sharedProfiles().find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (known) return known.key;
  const key = randomId();
  save("shared-profiles", [...sharedProfiles(), { name, key }]);
  return key;
}

/** A seat has come by link to a device that has its own person. Its things stay within reach too. */
export function addVisitor(key: string): void {
  const others = sharedProfiles();
  if (key === ownProfile() || others.some((other) => other.key === key)) return;
  save("shared-profiles", [...others, { name: `Visitor ${others.length + 1}`, key }]);
}
