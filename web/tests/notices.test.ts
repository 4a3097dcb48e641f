import { expect, test } from "vitest";
import { dismissing, type Seen, unseen } from "../src/table/news/unseen";
import { placesByScore } from "../src/table/result/places";

const fresh: Seen = { upTo: 10, also: [] };

test("notices come newest first, and none from before the mark", () => {
  expect(unseen([4, 10, 12, 15], fresh)).toEqual([15, 12]);
});

test("a notice stays until it is dismissed itself", () => {
  const seen = dismissing(15, [12, 15], fresh);
  expect(unseen([12, 15], seen)).toEqual([12]);
  expect(unseen([12, 15, 18], seen)).toEqual([18, 12]);
  expect(dismissing(12, [12, 15], seen)).toEqual({ upTo: 15, also: [] });
});

test("a backlog takes three taps, however long it is", () => {
  const moves = [11, 12, 13, 14, 15, 16, 17];
  let seen = fresh;
  for (const seq of [17, 16, 15]) {
    expect(unseen(moves, seen)[0]).toBe(seq);
    seen = dismissing(seq, moves, seen);
  }
  expect(unseen(moves, seen)).toEqual([]);
});

test("equal scores share a place, unless one of them won", () => {
  expect(placesByScore({ scores: [5, 9, 5, 2], winners: [1] })).toEqual([2, 1, 2, 4]);
  expect(placesByScore({ scores: [9, 9, 12], winners: [1] })).toEqual([3, 1, 2]);
});
