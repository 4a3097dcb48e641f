import { useMemo, useRef, useState } from "preact/hooks";
import type { Card } from "../../../../generated/rockening-extension";
import type { Photo } from "../../../../ui/photo";
import { load, save, useSavedEntry } from "../../../../ui/storage";
import { BLANK, type Draft, draftOf } from "./draft";

interface Unsaved {
  draft: Draft;
  photo: "as it was" | "none" | "chosen";
  /** The card when the edit began. */
  base: Draft;
  /** The last try at making the card, which may have worked although no answer came. */
  sent?: { once: string; face: string };
}

/** Only the latest photo is kept, as a few would fill the storage that also holds the keys to seats. */
const PHOTO = "rockening-draft-photo";

function keptPhoto(owner: string): Photo | undefined {
  const kept = load<{ owner: string; photo: Photo } | null>(PHOTO, null);
  return kept?.owner === owner ? kept.photo : undefined;
}

/** A card that is being made or edited. The browser keeps it for that collection and card alone. */
export function useCardDraft(profileKey: string, card?: Card) {
  const owner = `${profileKey} ${card?.id ?? "new"}`;
  const base = useMemo(() => (card ? draftOf(card) : BLANK), [card]);
  const [saved, setSaved] = useSavedEntry<Unsaved>("rockening-card-drafts", owner);
  const [restored, setRestored] = useState(saved !== undefined);
  const [chosen, setChosen] = useState(() => keptPhoto(owner));
  const unsaved: Unsaved = saved ?? { draft: base, photo: "as it was", base };
  // A photo arrives late, and must not undo what was typed while it was being read.
  const latest = useRef(unsaved);
  latest.current = unsaved;
  function update(part: Partial<Unsaved>) {
    latest.current = { ...latest.current, ...part };
    setSaved(latest.current);
  }

  function keep(photo?: Photo) {
    setChosen(photo);
    if (photo || keptPhoto(owner)) save(PHOTO, photo ? { owner, photo } : null);
  }

  return {
    draft: unsaved.draft,
    photo: unsaved.photo === "chosen" ? (chosen ?? "as it was") : unsaved.photo,
    sent: unsaved.sent,
    restored,
    photoLost: unsaved.photo === "chosen" && !chosen,
    changedSince: JSON.stringify(unsaved.base) !== JSON.stringify(base),
    change: (part: Partial<Draft>) => update({ draft: { ...latest.current.draft, ...part } }),
    markSent: (sent: Unsaved["sent"]) => update({ sent }),
    setPhoto(photo: Photo | "none") {
      keep(photo === "none" ? undefined : photo);
      update({ photo: photo === "none" ? photo : "chosen" });
    },
    discard() {
      keep();
      setSaved(undefined);
      setRestored(false);
    },
  } as const;
}
