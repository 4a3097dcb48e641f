export const PRIMER: [string, string][] = [
  [
    "Build a supergroup.",
    "Each card is a band, and gives you one musician. You hold five. Try for vocals, guitar, bass and drums, and for the theme.",
  ],
  [
    "Trade.",
    "On your turn you draw a card, and may offer one for the others to bid on. You can bid on their turns too.",
  ],
  [
    "Call Deadline.",
    "A card’s big number is its fights. With 100 in your hand you may start the last round.",
  ],
  [
    "Pitch and vote.",
    "Everybody names and pitches a band, and votes for one that is not their own. Most votes wins.",
  ],
];
