import { expect, test, vi } from "vitest";
import type { Gig, GigResult } from "../src/generated/rooms";
import { dayBefore, textToPaste } from "../src/gig/text";

const URL = "http://games.test/#/gig/bebop/2027-03-01";
const gig = { day: "2027-03-01", url: URL, score_unit: "point", opponents: [{}, {}] } as Gig;
const won: GigResult = { status: "finished", place: 1, score: 1, hint: false, take_back: false, late: false };

test("a pasted result has the server's day, even west of it, and no table's id", () => {
  vi.stubEnv("TZ", "America/Los_Angeles");
  expect(textToPaste("Bebop", gig, { number: 1, table: "abc123", result: won })).toBe(
    `Bebop, the daily gig of 1 Mar 2027\n🏆 1st of 3 with 1 point (first try)\n${URL}`,
  );
  expect(dayBefore(gig.day)).toBe("2027-02-28");
  vi.unstubAllEnvs();
});

test("it owns up to a later try, a hint, a take-back and a late start", () => {
  const result = { ...won, place: 3, score: 40, hint: true, take_back: true, late: true };
  expect(textToPaste("Bebop", gig, { number: 2, table: null, result }).split("\n")[1]).toBe(
    "🎵 3rd of 3 with 40 points (2nd try, took a hint, took a move back, played late)",
  );
});
