import { useState } from "preact/hooks";
import { randomId } from "../../../../net/api";
import { ownerKey } from "../../../../net/seats";
import { Button } from "../../../../ui/controls/Button";
import { Confirm } from "../../../../ui/controls/Confirm";
import { toast, toastError } from "../../../../ui/overlays/Toast";
import type { OpenCollection } from "../api";
import { TextField } from "../Field";
import { isEarlier, keyIn, linkPlace, makeOwn, renew } from "./keys";
import { ReissueLink } from "./ReissueLink";
import { SaveLink } from "./SaveLink";

export function LinkTab({ collection }: { collection: OpenCollection }) {
  const takeBack = () =>
    makeOwn(collection.key, collection.profile.name).then(
      () => toast("You play with these cards again."),
      toastError,
    );
  return (
    <div class="two-up">
      <section class="cutting stack">
        <h2 class="headline-strip">Your private link</h2>
        <SaveLink
          profileKey={collection.key}
          saved={collection.profile.link_saved}
          onSaved={collection.refresh}
        />
        {collection.profile.link_saved && <p class="stamp">Saved</p>}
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
    const key = keyIn(link);
    if (key) location.replace(`#/${linkPlace(key)}`);
    else toast("That is not a private link. It should have #/rockening/key/ in it.");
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
