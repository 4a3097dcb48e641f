import { useEffect, useState } from "preact/hooks";
import { save } from "../ui/saved";
import { addVisitor, hasOwnProfile, setOwnProfile } from "./profiles";
import { keepPass } from "./seats";

/** The page's place is after the #, so invites and keys never reach a server's log. */
function read(): string[] {
  const owner = /^#owner=(\w+)/.exec(location.hash);
  if (owner) {
    save("owner", owner[1]);
    history.replaceState(null, "", "#/");
  }
  const moved = /^#\/seat\/(\w+)\/(\w+)\/([\w-]+)/.exec(location.hash);
  if (moved) {
    const [, table = "", token = "", profile = ""] = moved;
    keepPass(table, { key: token, token, profile });
    if (!hasOwnProfile()) setOwnProfile(profile);
    else addVisitor(profile);
    history.replaceState(null, "", `#/table/${table}`);
  }
  return location.hash.split("/").slice(1).filter(Boolean);
}

export function useRoute(): string[] {
  const [route, setRoute] = useState(read);
  useEffect(() => {
    const follow = () => setRoute(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

export function go(...route: string[]): void {
  location.hash = `#/${route.join("/")}`;
}
