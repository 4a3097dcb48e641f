/** Choices that look random, and are the same every time for the same words. */
export function seededPicker(words: string) {
  let state = 2166136261;
  for (const letter of words) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 16777619);
  return <T>(options: readonly T[]): T => {
    state = Math.imul(state ^ (state >>> 15), 2246822519) + 0x9e3779b9;
    return options[((state ^ (state >>> 13)) >>> 0) % options.length] as T;
  };
}

export const INK = "#17140f";
export const PAPER = "#f8f3e4";
export const DAY_GLO = [
  "#ff6fae",
  "#ffd92e",
  "#58d3f0",
  "#9be04f",
  "#ff9440",
  "#b79bff",
  "#4fdcb0",
  "#ff6b5e",
];

// Bass is matched first, so that "bass guitar" is not taken for a guitar.
const INSTRUMENTS = {
  bass: /\bbass(ist)?\b/i,
  drums: /drum/i,
  guitar: /guitar/i,
  vocals: /vocal|vox|voice|sing|\brap|\bmc\b|front/i,
  keys: /key|pian|synth|organ/i,
  horn: /sax|trump|tromb|tuba|horn|flute|clarinet|kazoo|harmonica/i,
  strings: /viol|fiddle|cello|banjo|uku|mandolin|steel|harp\b/i,
  decks: /turntable|\bdj\b|laptop|sampl|theremin|harpsi/i,
  accordion: /accordion|concertina/i,
};

export type Instrument = keyof typeof INSTRUMENTS | "other";

/** What to draw for a role. */
export function instrumentOf(role: string): Instrument {
  const found = Object.entries(INSTRUMENTS).find(([, words]) => words.test(role));
  return (found?.[0] as Instrument) ?? "other";
}
