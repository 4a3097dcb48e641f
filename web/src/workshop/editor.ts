/** What a game supplies to the workshop. */
import type { ComponentType } from "preact";
import type { Problem } from "../generated/workshop";

export interface Named {
  name: string;
}

export type Keys = Problem["keys"];

export interface Editing<E> {
  id: string;
  edition: E;
  problem: Problem | null;
  /** Changes in a row that name the same `step` are undone together. */
  change(changed: Partial<E>, step?: string): void;
}

export interface Tab<E> {
  id: string;
  label: string;
  View: ComponentType<Editing<E>>;
  /** The parts of the edition that it shows. */
  shows: Keys[];
  /** It takes the room that there is, and does not scroll. */
  fills?: boolean;
}

export interface Remedy<E> {
  label: string;
  /** What it would do, if the label does not say it all. */
  detail?: string;
  changed: Partial<E>;
}

export interface Editor<E> {
  /** What can be changed, in a line for the list of games. */
  offers: string;
  tabs(edition: E): Tab<E>[];
  /** Changes that would get past that problem with one tap. */
  remedies(edition: E, problem: Problem): Remedy<E>[];
  /** The table options that can be chosen for a try. */
  tryOptions: string[];
  /** Those that a try always has. */
  triedWith?: Record<string, unknown>;
}

export const isAt = (problem: Problem | null, keys: Keys) =>
  problem !== null && keys.every((key, depth) => problem.keys[depth] === key);
