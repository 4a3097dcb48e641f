import type { CommonView } from "../../games/screens";

/** Each seat's place, for a game with no tie-breaks below the winners'. */
export function placesByScore({ scores, winners }: Pick<CommonView, "scores" | "winners">): number[] {
  const ahead = (score: number) => scores.filter((other, seat) => winners.includes(seat) || other > score);
  return scores.map((score, seat) => (winners.includes(seat) ? 1 : 1 + ahead(score).length));
}
