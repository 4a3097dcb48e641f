import { useLayoutEffect } from "preact/hooks";
import type { Me } from "../generated/rooms";
import { hasOwnProfile, ownKey, saveSharers, sharedPeople } from "../net/people";
import { useAsync } from "../net/useAsync";
import { Button } from "../ui/controls/Button";
import { toast } from "../ui/overlays/Toast";
import { count, isolated } from "../ui/text";
import { becomeOwn, bringAlong, fetchMe, hasEnded } from "./keys";

const hasAnything = (me?: Me) => !!me && (me.rooms.length > 0 || me.tables.length > 0 || !!me.at_stake);

async function whoIsHere(): Promise<Me | undefined> {
  if (!hasOwnProfile()) return undefined;
  await bringAlong();
  return fetchMe(ownKey()).catch((error) => (hasEnded(error) ? undefined : Promise.reject(error)));
}

/** Somebody has opened a private link. Nobody who was on this device is lost by it. */
export function Arrival({ link, onDone }: { link: string; onDone: () => void }) {
  const [key = "", table] = link.split("/");
  const { value, error } = useAsync(() => Promise.all([fetchMe(key), whoIsHere()]));
  const [linked, here] = value ?? [];
  const name = isolated(linked?.name ?? "somebody");

  function done(change: () => void) {
    change();
    onDone();
    location.replace(table ? `#/table/${table}` : "#/");
    toast(`${linked?.name ? `${name}’s` : "Your"} games and cards are on this device now.`);
  }
  const takeOver = (kept: boolean) => () => done(() => becomeOwn(key, linked?.name ?? null, kept));
  const share = () =>
    saveSharers([
      ...sharedPeople().filter((it) => it.key !== key),
      { key, profile: key, name: linked?.name ?? "Visitor" },
    ]);

  const nothingToAsk = linked?.id && (linked.id === here?.id || !hasAnything(here));
  useLayoutEffect(() => {
    if (nothingToAsk) linked.id === here?.id ? done(() => {}) : takeOver(false)();
  }, [nothingToAsk]);

  if (nothingToAsk || (!linked && !error)) return <p class="panel">Opening the link…</p>;
  if (!linked?.id) {
    return (
      <section class="panel stack">
        <h2>This link opens nothing</h2>
        <p role="alert">
          {error?.message ?? "This server knows nobody by it. Check that the link is whole."}
        </p>
        <Button onClick={onDone}>Go on without it</Button>
      </section>
    );
  }
  return (
    <section class="panel stack">
      <h2>Whose device is this?</h2>
      <p>
        This link is {name}’s, with {count(linked.rooms.length, "room")} and{" "}
        {count(linked.tables.length, "game")}. This device has been{" "}
        {here?.name ? `${isolated(here.name)}’s` : "somebody else’s"}. Whatever you choose, both stay on it.
      </p>
      <Button kind="primary" onClick={takeOver(true)}>
        It is {name}’s now
      </Button>
      <Button onClick={() => done(share)}>{name} only shares it</Button>
      <Button kind="quiet" onClick={onDone}>
        Ignore the link
      </Button>
    </section>
  );
}
