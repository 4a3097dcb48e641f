import type { Action } from "./text";

export interface Choice {
  field: string;
  /** As JSON, so that lists and objects compare by value. */
  options: string[];
  chosen: string | undefined;
}

/**
 * Narrows the legal actions of one type field by field, so that hundreds become a few short lists.
 * `action` is set once every field is chosen. A pick that is no longer legal is never swapped for another.
 */
export function narrow(
  actions: Action[],
  picks: Record<string, string>,
): { choices: Choice[]; action?: Action } {
  const fields = Object.keys(actions[0] ?? {}).filter((field) => field !== "type" && field !== "text");
  let left = actions;
  const choices = fields.map((field) => {
    const options = [...new Set(left.map((action) => JSON.stringify(action[field])))];
    const wanted = picks[field] ?? (options.length === 1 ? options[0] : undefined);
    const chosen = options.find((option) => option === wanted);
    if (chosen) left = left.filter((action) => JSON.stringify(action[field]) === chosen);
    return { field, options, chosen };
  });
  return { choices, action: choices.every(({ chosen }) => chosen) ? left[0] : undefined };
}
