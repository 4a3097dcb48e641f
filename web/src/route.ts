import { useState } from "preact/hooks";
import { bringAlong } from "./me/keys";
import { addVisitor, hasOwnProfile, setOwnProfile } from "./net/people";
import { saveCredentials } from "./net/seats";
import { useListener } from "./ui/hooks/useListener";
import { save } from "./ui/storage";

/** The route is after the #, so invites and keys never reach a server's log. */
function read(): string[] {
  const code = /\/([a-z]{6})$/i.exec(location.pathname);
  if (code) history.replaceState(null, "", `./#/join/${code[1]}`);
  const owner = /^#owner=(\w+)/.exec(location.hash);
  if (owner) {
    save("owner", owner[1]);
    history.replaceState(null, "", "#/");
  }
  const moved = /^#\/seat\/(\w+)\/(\w+)\/([\w-]+)/.exec(location.hash);
  if (moved) {
    const [, table = "", token = "", profile = ""] = moved;
    saveCredentials(table, { key: token, token, profile });
    if (!hasOwnProfile()) setOwnProfile(profile);
    else addVisitor(profile);
    bringAlong();
    history.replaceState(null, "", `#/table/${table}`);
  }
  return location.hash.split("/").slice(1).filter(Boolean);
}

export function useRoute(): string[] {
  const [route, setRoute] = useState(read);
  useListener(window, "hashchange", () => setRoute(read()));
  return route;
}

export function go(...route: string[]): void {
  location.hash = `#/${route.join("/")}`;
}
