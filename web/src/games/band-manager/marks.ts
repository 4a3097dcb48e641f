/** Which thing to tap next for the move of a hint or a lesson. */
import type { Action, Play } from "./types";

/** The same action, whatever words go with it. */
export function isSame(one: Action, other: Action): boolean {
  const fields: Record<string, unknown> = { ...other };
  return Object.entries(one).every(([key, value]) => key === "text" || fields[key] === value);
}

const steps = new WeakMap<Play, Action | undefined>();

/** The first action of the suggested move that is still to be made. */
export function nextStep(play: Play): Action | undefined {
  if (!play.suggested) return undefined;
  if (!steps.has(play)) {
    const open = (action: Action) => play.view.legal.some((it) => isSame(it, action));
    steps.set(play, play.suggested.find(open) ?? play.suggested[0]);
  }
  return steps.get(play);
}

/** That step, if it is of one of these types and has these fields. */
export function stepIf<T extends Action["type"]>(play: Play, types: T[], fields: object = {}) {
  const step: Record<string, unknown> | undefined = nextStep(play) && { ...nextStep(play) };
  const fits =
    types.includes(step?.type as T) && Object.entries(fields).every(([key, it]) => step?.[key] === it);
  return fits ? (nextStep(play) as Extract<Action, { type: T }>) : undefined;
}

/** The same, for `data-suggested`. */
export const suggests = (play: Play, types: Action["type"][], fields?: object) =>
  stepIf(play, types, fields) ? true : undefined;

/** A review shows a move on a table that cannot be played, so all its cards and slots are marked at once. */
export const reviews = ({ view, suggested }: Play, cardOrSlot: string) =>
  (!view.legal.length && suggested?.some((action) => Object.values(action).includes(cardOrSlot))) ||
  undefined;
