import type { Tile } from "../types";

interface About {
  title: string;
  power: string;
  /** The message for a hex where it cannot go. */
  where: string;
  /** For a seat whose power needs a certain hex: what to call one, what it does there, and that there is none. */
  marked?: string;
  wasted?: string;
  nowhere?: string;
  /** On a grid of 24. */
  path: string;
}

export const TILES: Record<Tile, About> = {
  basic: {
    title: "Basic seat",
    power: "Holds a hex for you until you book a die onto it.",
    where: "A basic seat needs an empty normal hex.",
    path: "M6 4q0-2 2-2h8q2 0 2 2v8H6zM2 9h3v4.5h14V9h3v9h-2v4h-3v-4H7v4H4v-4H2z",
  },
  vip: {
    title: "VIP seat",
    power: "May take a gold VIP hex, which no stage waits for. It cannot be booted.",
    where: "A VIP seat needs an empty VIP hex or normal hex.",
    marked: "a free VIP hex",
    wasted: "It could take a VIP hex:",
    nowhere: "No VIP hex is free.",
    path: "M0 5h2.8l1.7 9 1.7-9H9L6 19H3zM10.3 5h2.8v14h-2.8zM15 5h4.5a4.5 4.5 0 0 1 0 9h-1.7v5H15zm2.8 2.6v3.8h1.5a1.9 1.9 0 0 0 0-3.8z",
  },
  backstage_pass: {
    title: "Backstage Pass",
    power: "May go on a stage that has played, to link families across it. It cannot be booted.",
    where: "A Backstage Pass needs an empty normal hex, or a stage that has played.",
    marked: "a stage that has played",
    wasted: "It could go on a stage:",
    nowhere: "No stage that has played has room yet.",
    path: "M6 0h3l3 4 3-4h3l-4.5 6h-3zM5 7h14v17H5zm7 2.5a3 3 0 1 0 .01 0zM8 18v2.5h8V18z",
  },
  insta_book: {
    title: "Insta-Book",
    power: "Claim it and book a die onto it in the same turn.",
    where: "An Insta-Book needs an empty normal hex.",
    path: "M2 4l10 8-10 8zM12 4l11 8-11 8z",
  },
  double_claim: {
    title: "Double Claim",
    power: "Claim a second seat in the same turn, if you have room for another open seat.",
    where: "A Double Claim needs an empty normal hex.",
    path: "M7 1l6.5 3.7v2.5L8.7 10v5L7 16 .5 12.2V4.7zM17 8l6.5 3.7v7.5L17 23l-6.5-3.8v-7.5z",
  },
  boot: {
    title: "The Boot",
    power: "May replace a rival’s open seat, which goes back to them. It cannot be booted.",
    where:
      "The Boot needs an empty normal hex, or a rival’s open seat that is not a Boot, VIP seat or Backstage Pass.",
    marked: "a seat marked in red",
    wasted: "It could boot a rival off",
    nowhere: "No rival has a seat that can be booted now.",
    path: "M4 1h10v9c2 3 9 3 9 8H3c0-4 1-5 1-8zM3 19.5h20V22H11l-2-1v1H3z",
  },
};

/** For the middle of a sentence: "your Boot". */
export const yourTile = (tile: Tile) =>
  `your ${tile === "basic" ? "basic seat" : TILES[tile].title.replace("The ", "")}`;
