import { useState } from "preact/hooks";
import { load, remove, save, useSaved } from "../ui/storage";

/** The drafts that the browser keeps, over all tables. The one left alone for longest goes first. */
export const MOST_DRAFTS = 200;

export function saveDraft(key: string, value: unknown): void {
  const others = load<string[]>("drafts", []).filter((it) => it !== key);
  const kept = value === undefined ? others : [...others, key];
  for (const stale of kept.splice(0, kept.length - MOST_DRAFTS)) remove(stale);
  save("drafts", kept);
  if (value === undefined) remove(key);
  else save(key, value);
}

const keyOf = (draftKey: string, name: string) => `draft ${draftKey} ${name}`;

/** What `useDraft` holds, for code outside a component. */
export const loadDraft = <T>({ draftKey }: { draftKey: string }, name: string, fallback: T): T =>
  load(keyOf(draftKey, name), fallback);

/**
 * Something that this person typed or arranged, as JSON. It outlasts a reload, and another tab shows it too.
 * Setting `undefined` or `null` brings back the fallback. Put the turn in `name` if the draft ends with it.
 */
export function useDraft<T>(
  { draftKey }: { draftKey: string },
  name: string,
  fallback: T,
): [T, (value: T | undefined) => void] {
  const key = keyOf(draftKey, name);
  const [saved] = useSaved(key, fallback);
  const [unsaved, setUnsaved] = useState<Record<string, T | undefined>>({});
  if (draftKey) return [saved, (value) => saveDraft(key, value ?? undefined)];
  return [unsaved[name] ?? fallback, (value) => setUnsaved({ [name]: value })];
}
