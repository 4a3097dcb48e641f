import { useRef } from "preact/hooks";
import type { Card, Profile } from "../../../generated/rockening-extension";
import { call } from "../../../net/api";
import { useAsync } from "../../../net/useAsync";

/** A call about the collection that the key opens. Imports and their undoing can take long. */
export const callCollection = <T>(key: string, method: string, path: string, body?: unknown) =>
  call<T>(`rockening/${path}`, { method, body, token: key, slow: path.startsWith("import") });

export const query = (values: Record<string, string | number | boolean>) =>
  new URLSearchParams(Object.entries(values).map(([name, value]) => [name, String(value)])).toString();

/** The collection that the page has open. */
export interface OpenCollection {
  key: string;
  profile: Profile;
  /** Most fights first. */
  deck: Card[];
  /** Grows whenever a list of cards may be out of date. */
  version: number;
  refresh(): void;
  /** Leaves the lists as they are, so that no card moves under a finger. */
  refreshDeck(): void;
  /** The address of another part of the page. */
  href(...place: string[]): string;
}

/** Like `useAsync`, but a failure keeps the last value, so that a brief outage clears no screen or form. */
export function useLatest<T>(get: () => Promise<T>, key: unknown): { value?: T; error?: Error } {
  const { value, error } = useAsync(get, key);
  const last = useRef(value);
  last.current = value ?? last.current;
  return { value: last.current, error };
}
