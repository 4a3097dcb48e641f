export const figure = (number: number) => number.toLocaleString("en");

export const cardCount = (number: number) => `${figure(number)} ${number === 1 ? "card" : "cards"}`;

export const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" });

/** Somebody's own words, kept from reordering the sentence that they stand in. */
export const isolated = (text: string) => `\u2068${text}\u2069`;
