export const PRIMER: [string, string][] = [
  ["Win 27 fans.", "Fans come from tours. On your turn you draw a card, or go on tour as its manager."],
  [
    "Fill a row.",
    "A tour needs a hype, a chops, a riffs and a gear card. Passion cards are wild. Each card pays as many new cards as its number.",
  ],
  [
    "Make a deal.",
    "Rivals offer the cards that a tour lacks. Each puts a badge on one card, and keeps that card. The manager chooses who comes, and every guest must agree.",
  ],
  [
    "Share the spoils.",
    "The manager picks first, and then the badges take turns from left to right. Fan cards go fast, so a badge on the left is worth most.",
  ],
];
