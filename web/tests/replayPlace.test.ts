import { expect, test } from "vitest";
import { readPlace, writePlace } from "../src/replay/place";

test.each([
  [[], { viewpoint: "table", move: null }],
  [["open"], { viewpoint: "open", move: null }],
  [["0"], { viewpoint: 0, move: null }],
  [["2", "41"], { viewpoint: 2, move: 41 }],
  [["table", "0"], { viewpoint: "table", move: 0 }],
  [["1&open_hands=true", "-3"], { viewpoint: "table", move: null }],
])("a replay's address ending in %j", (route, place) => {
  expect(readPlace(route)).toEqual(place);
  expect(readPlace(writePlace(readPlace(route)).split("/"))).toEqual(place);
});
