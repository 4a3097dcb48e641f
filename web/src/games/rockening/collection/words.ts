export const figure = (number: number) => number.toLocaleString("en");

export const cardCount = (number: number) => `${figure(number)} ${number === 1 ? "card" : "cards"}`;

export const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" });

export { isolated } from "../types";
