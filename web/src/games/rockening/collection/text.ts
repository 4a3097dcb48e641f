export const formatNumber = (number: number) => number.toLocaleString("en");

export const cardCount = (number: number) => `${formatNumber(number)} ${number === 1 ? "card" : "cards"}`;

export const formatDate = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" });

export { isolated } from "../types";
