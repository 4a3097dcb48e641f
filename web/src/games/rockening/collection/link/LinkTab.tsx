import { useState } from "preact/hooks";
import { knownMe, keyIn as personKeyIn } from "../../../../me/keys";
import { PrivateLink } from "../../../../me/PrivateLink";
import { randomId } from "../../../../net/api";
import { ownerKey } from "../../../../net/seats";
import { go } from "../../../../route";
import { Button } from "../../../../ui/controls/Button";
import { Confirm } from "../../../../ui/controls/Confirm";
import { toast, toastError } from "../../../../ui/overlays/Toast";
import { type OpenCollection, useLatest } from "../api";
import { TextField } from "../Field";
import { isEarlier, keyIn, linkPlace, makeOwn, ownerOf, renew } from "./keys";
import { ReissueLink } from "./ReissueLink";
import { SaveLink } from "./SaveLink";

export function LinkTab({ collection }: { collection: OpenCollection }) {
  const person = ownerOf(collection.key);
  const { value: me } = useLatest(async () => person && knownMe(person.key), collection.version);
  const saved = person ? !!me?.link_saved : collection.profile.link_saved;
  const takeBack = () =>
    makeOwn(collection.key, collection.profile.name).then(
      () => toast("You play with these cards again."),
      toastError,
    );
  return (
    <div class="two-up">
      <section class="cutting stack">
        <h2 class="headline-strip">Your private link</h2>
        {person ? (
          <PrivateLink personKey={person.key} onSaved={saved ? undefined : collection.refresh} />
        ) : (
          <SaveLink profileKey={collection.key} saved={saved} onSaved={collection.refresh} />
        )}
        {saved && <p class="stamp">Saved</p>}
      </section>
      <div class="stack">
        {isEarlier(collection.key) && (
          <section class="cutting note stack">
            <p>This collection was set aside when a link brought another to this browser.</p>
            <Button onClick={takeBack}>Play with this one again</Button>
          </section>
        )}
        <OpenLink />
        {ownerKey() && <ReissueLink />}
      </div>
    </div>
  );
}

export function LinkReplaced({ profileKey }: { profileKey: string }) {
  return (
    <div class="two-up">
      <section class="cutting stack">
        <h2 class="headline-strip">Your link has been replaced</h2>
        <p role="alert">
          Your cards are safe, but whoever runs the server has issued a new link to them. Ask for it, and open
          it here.
        </p>
        <Confirm
          action="Start a new collection"
          onYes={() => renew(profileKey, randomId()).catch(toastError)}
        >
          You get a starter deck. The new link will still open your old cards.
        </Confirm>
      </section>
      <div class="stack">
        <OpenLink />
        {ownerKey() && <ReissueLink />}
      </div>
    </div>
  );
}

function OpenLink() {
  const [link, setLink] = useState("");
  function open(event: Event) {
    event.preventDefault();
    const [key, person] = [keyIn(link), personKeyIn(link)];
    if (person) go("me", person);
    else if (key) location.replace(`#/${linkPlace(key)}`);
    else toast("That is not a private link. It should have #/me/ or #/rockening/key/ in it.");
  }
  return (
    <form class="cutting stack" onSubmit={open}>
      <h2 class="headline-strip">Open a saved link</h2>
      <p>If the server’s address has changed since you saved your link, paste it here.</p>
      <div class="row">
        <TextField bare label="Saved link" placeholder="Paste the link" value={link} onText={setLink} />
        <Button submit>Open</Button>
      </div>
    </form>
  );
}
