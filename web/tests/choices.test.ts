import { expect, test } from "vitest";
import { narrow } from "../src/games/fallback/choices";

const claim = (tile: string, hex: string) => ({ type: "claim", tile, hex, text: "" });
const LEGAL = [claim("basic", "A1"), claim("basic", "A2"), claim("vip", "B1")];

test("each pick narrows the later fields, until one action is left", () => {
  expect(narrow(LEGAL, {}).action).toBeUndefined();
  const { choices } = narrow(LEGAL, { tile: '"basic"' });
  expect(choices.map(({ field, options }) => [field, options])).toEqual([
    ["tile", ['"basic"', '"vip"']],
    ["hex", ['"A1"', '"A2"']],
  ]);
  expect(narrow(LEGAL, { tile: '"basic"', hex: '"A2"' }).action).toBe(LEGAL[1]);
});

test("a field with one option needs no pick", () => {
  expect(narrow(LEGAL, { tile: '"vip"' }).action).toBe(LEGAL[2]);
});

test("a pick that is no longer legal is not swapped for the one that is left", () => {
  expect(narrow([claim("basic", "A1")], { hex: '"A2"' }).action).toBeUndefined();
});

test("zero, false, null and lists can be picked", () => {
  const legal = [0, false, null, [1, 2]].map((value) => ({ type: "bid", value }));
  expect(legal.map(({ value }) => narrow(legal, { value: JSON.stringify(value) }).action)).toEqual(legal);
});
