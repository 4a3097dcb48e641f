import { useLayoutEffect, useState } from "preact/hooks";

// Used when the browser refuses storage, so that a game lasts at least as long as the tab.
const unsaved = new Map<string, unknown>();
const listeners = new Set<() => void>();

// Another tab has saved something.
addEventListener("storage", () => {
  for (const listener of listeners) listener();
});

export function load<T>(name: string, otherwise: T): T {
  if (unsaved.has(name)) return unsaved.get(name) as T;
  try {
    return JSON.parse(localStorage.getItem(`greenroom.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function save(name: string, value: unknown): void {
  try {
    localStorage.setItem(`greenroom.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  for (const listener of listeners) listener();
}

export function onSave(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A value that this browser remembers. */
export function useSaved<T>(name: string, otherwise: T): [T, (value: T) => void] {
  const [, setVersion] = useState(0);
  // Not a plain effect, which would miss a value saved before the next frame.
  useLayoutEffect(() => onSave(() => setVersion((version) => version + 1)), []);
  return [load(name, otherwise), (value) => save(name, value)];
}

/** One entry of a remembered map. Setting it to undefined removes it. */
export function useSavedEntry<T>(name: string, key: string): [T | undefined, (value: T | undefined) => void] {
  const [all] = useSaved<Record<string, T>>(name, {});
  return [all[key], (value) => save(name, { ...load(name, {}), [key]: value })];
}
