export const PRIMER: [string, string][] = [
  [
    "Seat the fans.",
    "Each die is a fan. On your turn you claim an empty hex, or book a die into a seat that you claimed. Most points wins.",
  ],
  [
    "Make families.",
    "Touching dice of one colour are a family. A new die scores 1 for each die in its family that shows the same instrument.",
  ],
  [
    "Win the stages.",
    "A stage plays once it is surrounded. Whoever has the most listeners for an instrument scores big, and takes its token. Whole families listen.",
  ],
  [
    "Keep an eye on banners.",
    "At the end, your tokens score in each colour’s biggest family where you lead their instrument.",
  ],
];
