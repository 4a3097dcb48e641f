import { useState } from "preact/hooks";
import type { IssuedKey, ProfileListing } from "../../../../generated/rockening-extension";
import { SharedLink } from "../../../../lobby/invite/Links";
import { ownerKey } from "../../../../net/seats";
import { Confirm } from "../../../../ui/controls/Confirm";
import { Sheet } from "../../../../ui/overlays/Sheet";
import { toast, toastError } from "../../../../ui/overlays/Toast";
import { typedKey } from "../../../../ui/text";
import { callCollection, useLatest } from "../api";
import { TextField } from "../Field";
import { cardCount, formatDate, isolated } from "../text";
import { checkKey, knownCollections, linkPlace, renew } from "./keys";

const LISTED = 20;

const nameOf = ({ name }: ProfileListing) => name ?? "Not at a table yet";

async function replacedKeys(): Promise<string[]> {
  const checks = knownCollections().map(async ({ key }) => ((await checkKey(key)).replaced ? [key] : []));
  return (await Promise.all(checks)).flat();
}

/** For whoever runs the server: a new link for somebody who has lost theirs. */
export function ReissueLink() {
  const owner = ownerKey() ?? "";
  const { value, error } = useLatest(
    () => callCollection<ProfileListing[]>(owner, "GET", "owner/profiles"),
    owner,
  );
  const [wanted, setWanted] = useState("");
  const [issued, setIssued] = useState<{ to: ProfileListing; key: string } | null>(null);
  const found = value?.filter((it) => typedKey(nameOf(it)).includes(typedKey(wanted.trim()))) ?? [];

  async function issue(to: ProfileListing) {
    const before = await replacedKeys();
    const { key } = await callCollection<IssuedKey>(owner, "POST", `owner/profiles/${to.id}/key`);
    setIssued({ to, key });
    // The owner must not lock their own browser out.
    const ended = (await replacedKeys()).find((old) => !before.includes(old));
    if (!ended) return;
    await renew(ended, key);
    toast("This browser has the new link already.");
  }

  return (
    <section class="cutting stack" aria-label="Everybody’s collections">
      <h2 class="headline-strip">Everybody’s collections</h2>
      <p>You run this server, so you can issue a link again for somebody who has lost theirs.</p>
      {error && <p class="warning">{error.message}</p>}
      {value && value.length > LISTED && <TextField label="Find a name" value={wanted} onText={setWanted} />}
      <ul class="collectors">
        {found.slice(0, LISTED).map((profile) => (
          <li key={profile.id} class="row">
            <p class="grow">
              <b>{isolated(nameOf(profile))}</b>
              <small class="muted">
                {cardCount(profile.cards)}, since {formatDate(profile.created_at)}
                {profile.traded && ", has traded"}
              </small>
            </p>
            <Confirm action="New link" onYes={() => issue(profile).catch(toastError)}>
              The old link to {profile.name ? `${isolated(profile.name)}’s` : "these"} cards stops working, on
              every device that has it. The cards stay as they are.
            </Confirm>
          </li>
        ))}
      </ul>
      {found.length > LISTED && <p class="muted">And {found.length - LISTED} more.</p>}
      {issued && (
        <Sheet title="The new link" onClose={() => setIssued(null)}>
          <p>
            Give this to {issued.to.name ? isolated(issued.to.name) : "its owner"} and nobody else. It is
            shown only now.
          </p>
          <SharedLink place={linkPlace(issued.key)} label="New private link" />
        </Sheet>
      )}
    </section>
  );
}
