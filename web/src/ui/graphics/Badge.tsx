import type { SeatState } from "../../generated/api";
import { Glyph } from "./Icon";

export type BadgeName = SeatState["badge"];

/** Each player has a shape as well as a colour. The paths are on a grid of 24. */
export const BADGES: Record<BadgeName, { colour: string; path: string }> = {
  star: { colour: "#ffd23f", path: "m12 1 3.2 7.3 7.8.7-5.9 5.3 1.7 7.7L12 18l-6.8 4 1.7-7.7L1 9l7.8-.7z" },
  bolt: { colour: "#5fd0ff", path: "M15 0 3 14h7L8 24 21 9h-8z" },
  skull: {
    colour: "#f4f1ea",
    path: "M12 1C6 1 2 5 2 10c0 3 1.5 5.5 4 7v5h3v-3h1.5v3h3v-3H15v3h3v-5c2.5-1.5 4-4 4-7 0-5-4-9-10-9zM8 8a2.7 2.7 0 1 1 0 5.4A2.7 2.7 0 0 1 8 8zm8 0a2.7 2.7 0 1 1 0 5.4A2.7 2.7 0 0 1 16 8z",
  },
  heart: {
    colour: "#ff85b3",
    path: "M12 22C4 16 1 12 1 8a5.8 5.8 0 0 1 11-2.4A5.8 5.8 0 0 1 23 8c0 4-3 8-11 14z",
  },
  moon: { colour: "#b9a2ff", path: "M11 1a11 11 0 1 0 12 13A9.2 9.2 0 0 1 11 1z" },
  flame: {
    colour: "#ff9447",
    path: "M12 0c1 6 9 8 9 15a9 8.5 0 0 1-18 0c0-3 1.5-5 3-7 .5 2 1.5 3 2.5 3C8 7 9 3 12 0z",
  },
  crown: { colour: "#d3b072", path: "M1 5l6 6 5-9 5 9 6-6-3 15H4z" },
  gem: { colour: "#5ce8d0", path: "M6 3h12l5 7-11 13L1 10z" },
  eye: {
    colour: "#c6e85c",
    path: "M12 4C6 4 2 9 0 12c2 3 6 8 12 8s10-5 12-8c-2-3-6-8-12-8zm0 3a5 5 0 1 1 0 10 5 5 0 0 1 0-10zm0 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  },
  note: { colour: "#ff7468", path: "M11 1h3c0 4 7 4 7 10-2-2.5-4-3-7-3.5V18a5.5 5 0 1 1-3-4.45z" },
  drop: { colour: "#8ea9ff", path: "M12 0c3 6 8.5 10 8.5 15a8.5 8.5 0 0 1-17 0C3.5 10 9 6 12 0z" },
  clover: {
    colour: "#62dd7f",
    path: "M7.5 9A5.2 5.2 0 1 1 16.5 9a5.2 5.2 0 1 1-3.3 8L15 23H9l1.8-6A5.2 5.2 0 1 1 7.5 9z",
  },
};

export function Badge({ badge }: { badge: BadgeName }) {
  return (
    <span class="badge" style={{ background: BADGES[badge].colour }}>
      <Glyph path={BADGES[badge].path} />
    </span>
  );
}
