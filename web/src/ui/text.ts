export function classes(...names: unknown[]): string {
  return names.filter((name) => typeof name === "string" && name).join(" ");
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

// Shared, as creating a formatter is much slower than using it.
const LISTS = new Intl.ListFormat("en-GB");

export function listOf(items: string[]): string {
  return LISTS.format(items);
}

/** As in "2" and "2 to 4". */
export const spanOf = (numbers: number[]) =>
  numbers.length > 1 ? `${numbers[0]} to ${numbers.at(-1)}` : `${numbers[0]}`;

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For comparing what people type, whose keyboards choose their own capitals, quotes and dashes. */
export function typedKey(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’‚ʼ]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[-–—]+/g, "-");
}

export function ordinal(number: number): string {
  const endings: Record<string, string> = { one: "st", two: "nd", few: "rd" };
  return number + (endings[new Intl.PluralRules("en", { type: "ordinal" }).select(number)] ?? "th");
}

/** A name for use in a sentence: short, and unable to reorder it if it runs from right to left. */
export function isolated(name: string | null | undefined): string {
  return `\u2068${shortened(name ?? "")}\u2069`;
}

/** A long name, cut in the middle so that a number at its end still tells it from a twin. */
function shortened(name: string): string {
  if (name.length <= 18) return name;
  const letters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(name), (it) => it.segment)
    : [...name];
  return letters.length <= 18 ? name : `${letters.slice(0, 12).join("")}…${letters.slice(-2).join("")}`;
}

/** For an uploaded file whose encoding the server had to guess. */
export function encodingWarning(encoding: string): string {
  return `The file is not Unicode, and was read as ${encoding}. If names look wrong, save it as UTF-8.`;
}

export const hasAccents = (text: string) => /[\u0300-\u036f]/.test(text.normalize("NFD"));

/** A class for a user's text in the marker font, which stops at Latin-1. No word should mix two fonts. */
export const markerClass = (text: string | null | undefined) =>
  /[\u0100-\u036f\u1e00-\u1eff]/.test(text ?? "") ? "no-marker" : undefined;

/** The date of a moment in seconds since 1970 or, for today, its time. The year is left out while it is this one. */
export function dayOf(seconds: number): string {
  const day = new Date(seconds * 1000);
  if (day.toDateString() === new Date().toDateString())
    return day.toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}
