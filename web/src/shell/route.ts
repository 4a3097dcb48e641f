import { useEffect, useState } from "preact/hooks";
import { save } from "../ui/saved";

/** The page's place is after the #, so invites and keys never reach a server's log. */
function read(): string[] {
  const owner = /^#owner=(\w+)/.exec(location.hash);
  if (owner) {
    save("owner", owner[1]);
    history.replaceState(null, "", "#/");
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
