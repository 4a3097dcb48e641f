import { expect, test } from "vitest";
import { score, whyWon } from "../src/games/bebop/text/result";
import type { Play } from "../src/games/bebop/types";

type Row = [place: number, families: number, stages: number, banners: number, tokens: number];

/** The end of a game, as Ann sees it. */
function ended(...rows: Row[]): Play {
  const standings = rows.map(([place, families, stages, banners, tokens]) => {
    const total = families + stages + banners;
    return { place, families, stages, banners, tokens, total, winning: place === 1 };
  });
  const winners = standings.flatMap(({ winning }, seat) => (winning ? [seat] : []));
  const view = { seat: 0, ending: "all_booked", winners, scores: standings.map(({ total }) => total) };
  return { view, preview: { standings }, seats: ["Ann", "Bo", "Cy"].map((name) => ({ name })) } as Play;
}

const said = (play: Play) => whyWon(play).replace(/[\u2068\u2069]/g, "");

test("a win is put down to the parts in which the winner beat the runner-up, the largest first", () => {
  expect(said(ended([3, 5, 5, 2, 1], [2, 30, 40, 10, 4], [1, 25, 43, 19, 6]))).toBe(
    "Cy beat Bo by 7 points, with more from banners (19 against 10) and stages (43 against 40). " +
      "Your 1 token scored 2 from the banners.",
  );
});

test("a shared win says that the tokens are level too", () => {
  expect(said(ended([1, 9, 0, 0, 0], [1, 4, 5, 0, 0]))).toBe(
    "You and Bo are level on 9 points and on 0 tokens, so nothing breaks the tie.",
  );
});

test("tokens are shown beside the scores whose places they decide", () => {
  const play = ended([1, 99, 0, 0, 2], [2, 93, 0, 0, 7], [3, 93, 0, 0, 5]);
  expect(play.view.scores.map((points, seat) => score(points, play, seat))).toEqual([
    "99 points",
    "93 points, 7 tokens",
    "93 points, 5 tokens",
  ]);
});
