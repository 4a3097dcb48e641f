import type { Edition } from "../../../generated/bebop-edition";
import type { Editing } from "../../../workshop/editor";

export type Props = Editing<Edition>;
export type BoardName = keyof Edition["boards"];

export const COUNTS = [
  [2, "two_players"],
  [3, "three_players"],
  [4, "four_players"],
] as const;

export const boardsOf = ({ boards }: Edition) => (["roomy", "tight"] as const).filter((name) => boards[name]);

/** The one that is left takes the first place, which is the one that a game uses unless told otherwise. */
export const withoutBoard = ({ boards }: Edition, name: BoardName): Partial<Edition> => ({
  boards: { roomy: name === "roomy" ? boards.tight : boards.roomy, tight: null },
});
