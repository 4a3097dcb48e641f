import { useRef, useState } from "preact/hooks";
import type { CardStory, OwnedCard, Card as Saved } from "../../../../generated/rockening-extension";
import { randomId } from "../../../../net/api";
import { Button } from "../../../../ui/controls/Button";
import { Confirm } from "../../../../ui/controls/Confirm";
import { toast } from "../../../../ui/overlays/Toast";
import { fileOf } from "../../../../ui/photo";
import { Card } from "../../cards/Card";
import { callCollection, type OpenCollection, useLatest } from "../api";
import { ErrorList } from "../ErrorList";
import { TextField } from "../Field";
import { isolated } from "../text";
import { type Draft, faceOf, NOBODY } from "./draft";
import { PhotoButtons } from "./PhotoButtons";
import { useCardDraft } from "./useCardDraft";

const MOST_MEMBERS = 20;
const COUNT = { inputMode: "numeric", pattern: "[0-9]*", maxLength: 6, placeholder: "0" } as const;

export const MakeCard = ({ collection, onMade }: { collection: OpenCollection; onMade: () => void }) => (
  <Form collection={collection} onSaved={onMade} />
);

export function EditCard({ collection, id }: { collection: OpenCollection; id: string }) {
  const { value, error } = useLatest(
    () => callCollection<CardStory>(collection.key, "GET", `cards/${id}`),
    id,
  );
  if (!value) return error ? <ErrorList error={error} /> : null;
  const { card, locked } = value.owned;
  return locked ? <ErrorList error={new Error(locked)} /> : <Form collection={collection} card={card} />;
}

function Form({
  collection,
  card,
  onSaved,
}: {
  collection: OpenCollection;
  card?: Saved;
  onSaved?: () => void;
}) {
  const unsaved = useCardDraft(collection.key, card);
  const { draft, photo, change } = unsaved;
  const [error, setError] = useState<Error | null>(null);
  const [busy, setBusy] = useState(false);
  const making = useRef({ once: randomId(), tries: 0 }).current;
  const proof = useRef<HTMLDivElement>(null);
  const face = faceOf(draft);
  const chosen = typeof photo === "object" ? photo : undefined;
  const oldPhoto = photo === "as it was" ? card?.photo : null;

  async function save() {
    // A second try gets the card that the first may have made, and then brings it up to date.
    const again = making.tries++ > 0;
    // After a reload that holds only for the same text. Other text may be meant as another card.
    if (!again && unsaved.sent?.face === JSON.stringify(face)) making.once = unsaved.sent.once;
    if (!card) unsaved.markSent({ once: making.once, face: JSON.stringify(face) });
    const { id } =
      card ??
      (await callCollection<OwnedCard>(collection.key, "POST", `cards?once=${making.once}`, face)).card;
    if (card || again) await callCollection(collection.key, "PUT", `cards/${id}`, face);
    if (chosen) await callCollection(collection.key, "PUT", `cards/${id}/photo`, fileOf(chosen.shown));
    if (photo === "none") await callCollection(collection.key, "DELETE", `cards/${id}/photo`);
    unsaved.discard();
    toast(`Saved ${isolated(face.band)}.`);
    onSaved?.();
    location.replace(collection.href("cards"));
  }

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setError(null);
    await save().catch(setError);
    setBusy(false);
    collection.refresh();
  }

  function pictureAspect() {
    const art = proof.current?.querySelector(".rc-art");
    return art ? art.clientWidth / art.clientHeight : 1;
  }

  return (
    <form class="footed stack" onSubmit={submit}>
      <div class="card-form">
        <h2 class="headline-strip">{card ? "Edit the card" : "Make a card"}</h2>
        <div class="cutting stack fields">
          {unsaved.restored && (
            <div class="row" role="status">
              <p class="grow small">
                Here is what you had not saved.
                {unsaved.changedSince && " The card has changed since, and saving replaces it with this."}
                {unsaved.photoLost && " Its photo was not kept, so choose that again."}
              </p>
              <Confirm action="Start again" onYes={unsaved.discard}>
                What you have not saved is thrown away.
              </Confirm>
            </div>
          )}
          <TextField
            label="Band name"
            required
            maxLength={100}
            value={draft.band}
            onText={(band) => change({ band })}
          />
          <Members members={draft.members} onChange={(members) => change({ members })} />
          <div class="pair">
            <TextField
              label="Fights entered"
              {...COUNT}
              value={draft.fights}
              onText={(fights) => change({ fights })}
            />
            <TextField label="Fights won" {...COUNT} value={draft.wins} onText={(wins) => change({ wins })} />
          </div>
          <TextField
            label="Genres, if any"
            placeholder="surf, doom"
            value={draft.genres.join(",")}
            onText={(text) => change({ genres: text.split(",") })}
          />
          <label class="field">
            <span>A line of flavour, if you like</span>
            <textarea
              dir="auto"
              rows={2}
              maxLength={280}
              value={draft.flavour}
              onInput={(event) => change({ flavour: event.currentTarget.value })}
            />
          </label>
        </div>
        <div class="stack proof" ref={proof}>
          <Card card={{ ...face, band: face.band || "Your band", photo: oldPhoto }} picture={chosen?.shown} />
          <div class="stack">
            <PhotoButtons photo={chosen ?? oldPhoto} aspect={pictureAspect} onPhoto={unsaved.setPhoto} />
            <p class="small muted">Once the card has been traded, nobody can change it.</p>
          </div>
        </div>
        {error && <ErrorList error={error} />}
      </div>
      <div class="action-bar at-foot">
        <a class="button" href={collection.href("cards")} onClick={unsaved.discard}>
          Cancel
        </a>
        <Button kind="primary" submit>
          {busy ? "Saving…" : "Save the card"}
        </Button>
      </div>
    </form>
  );
}

function Members({
  members,
  onChange,
}: Pick<Draft, "members"> & { onChange: (to: Draft["members"]) => void }) {
  return (
    <fieldset class="stack">
      <legend>Members and their roles</legend>
      {members.map((member, n) => (
        <div key={n} class="row member">
          <TextField
            bare
            label={`Member ${n + 1}`}
            placeholder="Name"
            required={n === 0}
            maxLength={100}
            value={member.name}
            onText={(name) => onChange(members.with(n, { ...member, name }))}
          />
          <TextField
            bare
            label={`Roles of member ${n + 1}`}
            placeholder="vocals, bass"
            value={member.roles.join(",")}
            onText={(text) => onChange(members.with(n, { ...member, roles: text.split(",") }))}
          />
          <Button
            kind="quiet"
            icon="close"
            label={`Remove member ${n + 1}`}
            whyNot={members.length === 1 && "A band needs a member."}
            onClick={() => onChange(members.toSpliced(n, 1))}
          />
        </div>
      ))}
      <Button
        icon="plus"
        whyNot={members.length >= MOST_MEMBERS && `A card has ${MOST_MEMBERS} members at most.`}
        onClick={() => onChange([...members, NOBODY])}
      >
        Add a member
      </Button>
    </fieldset>
  );
}
