/** Puts a game's JSON into words. */
import { capitalise, isolated } from "../../ui/text";
import type { Play as AnyPlay, Shapes } from "../screens";

export type Play = AnyPlay<Shapes>;
export type Fields = Record<string, unknown>;
export type Action = Shapes["action"] & Fields;

/** A number in a field with such a name is a seat, and is shown as its player. */
const SEAT_FIELD = /^(active|first|owner|player|winner|actor)s?$|(^|_)seats?$/;
/** A list with such a name has an entry for each seat. */
const BY_SEAT_FIELD = /^(players|scores)$|_by_seat$/;
const SNAKE_CASE = /^[a-z]+(_[a-z0-9]+)+$/;

export const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;
export const words = (name: string) => (SNAKE_CASE.test(name) ? name.replaceAll("_", " ") : name);
export const label = (name: string) => capitalise(words(name));

export function playerText({ view, seats }: Play, seat: number): string {
  return seat === view.seat ? "You" : isolated(seats[seat]?.name);
}

export function isBySeat(play: Play, name: string, value: unknown): value is unknown[] {
  return BY_SEAT_FIELD.test(name) && Array.isArray(value) && value.length === play.seats.length;
}

/** What to call a thing that has an `id`, such as a card: its name, its title or its first other text. */
export function titleOf(value: unknown): string | undefined {
  if (!isFields(value) || typeof value.id !== "string") return undefined;
  const { id, name, title, ...rest } = value;
  return [name, title, ...Object.values(rest), id].find(
    (it): it is string => typeof it === "string" && it !== "",
  );
}

const titles = new WeakMap<object, Map<unknown, string>>();

/** The titles of all such things in the view, by id, since actions name them by id alone. */
function titlesIn(view: object): Map<unknown, string> {
  const known = titles.get(view);
  if (known) return known;
  const found = new Map<unknown, string>();
  function visit(value: unknown): void {
    if (!isFields(value)) return;
    const title = titleOf(value);
    if (title) found.set(value.id, title);
    Object.values(value).forEach(visit);
  }
  visit({ ...view, legal: null });
  titles.set(view, found);
  return found;
}

export const isEmpty = (value: unknown) =>
  value === null || value === "" || (isFields(value) && Object.keys(value).length === 0);

/** Any value on one line. `name` is that of the field that holds it. */
export function valueText(play: Play, name: string, value: unknown): string {
  if (isEmpty(value)) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number" && SEAT_FIELD.test(name) && play.seats[value]) return playerText(play, value);
  if (isBySeat(play, name, value))
    return value.map((item, seat) => `${playerText(play, seat)} ${valueText(play, "", item)}`).join(", ");
  if (Array.isArray(value)) return value.map((item) => valueText(play, name, item)).join(", ");
  if (typeof value === "number") return String(Number(value.toFixed(2)));
  const text = titleOf(value) ?? titlesIn(play.view).get(value);
  if (!text && isFields(value)) return `(${fieldsText(play, value)})`;
  // Isolated, so that text which runs from right to left cannot reorder the line.
  return `\u2068${text ?? words(String(value))}\u2069`;
}

/** The fields that have a value, as in "colour red, face keys". */
export function fieldsText(play: Play, fields: Fields): string {
  return Object.entries(fields)
    .filter(([, value]) => !isEmpty(value))
    .map(([name, value]) => `${name === "text" ? "" : `${words(name)} `}${valueText(play, name, value)}`)
    .join(", ");
}

/** A revision only guards against a change that the player has not seen, so it is left out. */
export function actionText(play: Play, { type, revision: _, ...fields }: Action): string {
  return [label(type), fieldsText(play, fields)].filter(Boolean).join(": ");
}
