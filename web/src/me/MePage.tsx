import { useLayoutEffect, useState } from "preact/hooks";
import { AlertSwitch } from "../alerts/AlertSwitch";
import { HomeScreenHelp } from "../alerts/HomeScreenHelp";
import { call, request } from "../net/api";
import { type LocalPerson, localPeople, ownPerson } from "../net/people";
import { ownerKey } from "../net/seats";
import { useAsync } from "../net/useAsync";
import { go } from "../route";
import { Button, Link } from "../ui/controls/Button";
import { Confirm } from "../ui/controls/Confirm";
import { NarrowPage } from "../ui/NarrowPage";
import { toast, toastError } from "../ui/overlays/Toast";
import { useAnySave, useSaved } from "../ui/storage";
import { isolated } from "../ui/text";
import { Arrival } from "./Arrival";
import { forget, hasEnded, knownMe, replaceKey } from "./keys";
import { OpenLink, SignedOut } from "./OpenLink";
import { PrivateLink } from "./PrivateLink";

/** `#/me`, or a private link, `#/me/KEY`. That may go on with `/TABLE`, to lead straight to a game. */
export function MePage({ route }: { route: string[] }) {
  const linked = route.join("/");
  useAnySave();
  // Saved until it is dealt with, since the address gives it up at once and the page may be reloaded.
  const [arriving, setArriving] = useSaved<string | null>("arriving-person", null);
  const [chosen, setChosen] = useState(0);
  useLayoutEffect(() => {
    if (!linked) return;
    setArriving(linked);
    location.replace("#/me");
  }, [linked]);
  const people = localPeople();
  const person = people[chosen] ?? ownPerson();
  return (
    <NarrowPage title="You and your data">
      {linked ? null : arriving ? (
        <Arrival key={arriving} link={arriving} onDone={() => setArriving(null)} />
      ) : (
        <>
          {people.length > 1 && (
            <label class="switch panel">
              <span class="grow">Who on this device</span>
              <select value={chosen} onChange={(event) => setChosen(event.currentTarget.selectedIndex)}>
                {people.map(({ key, name }, n) => (
                  <option key={key} value={n}>
                    {name || "You"}
                  </option>
                ))}
              </select>
            </label>
          )}
          <Own key={person.key} person={person} />
          {ownerKey() && <Link href="#/owner">Manage this server’s data</Link>}
        </>
      )}
    </NarrowPage>
  );
}

async function download(key: string): Promise<void> {
  const href = URL.createObjectURL(await (await request("me/export", { token: key })).blob());
  Object.assign(document.createElement("a"), { href, download: "greenroom.json" }).click();
  toast("Your data is in your downloads, as greenroom.json.");
}

function Own({ person: { key, profile, name } }: { person: LocalPerson }) {
  const [saves, setSaves] = useState(0);
  const { value: me, error } = useAsync(() => knownMe(key), saves);
  if (hasEnded(error)) return <SignedOut personKey={key} />;
  if (!me) return <p class="panel">{error?.message ?? "Looking you up…"}</p>;

  async function deleteMe() {
    await call("me", { method: "DELETE", token: key });
    forget(key);
    go();
    toast("You have been deleted from this server.");
  }
  const renew = () =>
    replaceKey(key).then(() => toast("The old link has ended. Save this new one."), toastError);
  return (
    <>
      <section class="panel stack">
        <h2 class="tape">Your private link</h2>
        <PrivateLink personKey={key} onSaved={me.link_saved ? undefined : () => setSaves(saves + 1)} />
        <Confirm action="Replace my link" onYes={renew}>
          Do this if somebody else may have it. The old link stops working, and every other device is signed
          out until it opens the new one. You keep your rooms, games, record and cards.
        </Confirm>
      </section>
      {key === ownPerson().key && (
        <section class="panel stack">
          <h2 class="tape">Alerts on this device</h2>
          <AlertSwitch />
          <HomeScreenHelp />
        </section>
      )}
      <OpenLink />
      <section class="panel stack">
        <h2 class="tape">Your data</h2>
        <Button icon="download" onClick={() => download(key).catch(toastError)}>
          Download my data
        </Button>
        <Confirm action="Take me off this device" onYes={() => forget(key)}>
          {name ? isolated(name) : "You"} can come back only with the private link, so save it first.
        </Confirm>
        <Confirm action="Delete me" onYes={() => deleteMe().catch(toastError)}>
          You leave your rooms and games, and your{" "}
          {profile === key ? "record, editions, cards and chat are" : "record, editions and chat are"}{" "}
          deleted. Your friends’ past games will call you “Somebody”. This cannot be undone.
          {profile !== key &&
            " Your collection has a link of its own, so only the server’s owner can delete that."}
        </Confirm>
      </section>
    </>
  );
}
