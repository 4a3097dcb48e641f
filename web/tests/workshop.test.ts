import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { centre } from "../src/games/bebop/board/hexes";
import { ALL_HEXES, hexAt, hexUnder, painted, readMap, writeMap } from "../src/games/bebop/workshop/map";
import type { KeptEdition } from "../src/generated/workshop";
import { ApiError } from "../src/net/api";
import { remove } from "../src/ui/storage";
import { Draft, dropUnsent } from "../src/workshop/draft";

const server = vi.hoisted(() => {
  vi.stubGlobal("addEventListener", () => {});
  return { saved: [] as object[], failures: [] as Error[] };
});
const kept = (revision: number) => ({ id: "e", revision }) as KeptEdition;

vi.mock("../src/workshop/api", () => ({
  fetchEdition: async () => kept(9),
  fetchData: async () => ({ name: "theirs" }),
  async saveData(_id: string, data: object, revision: number) {
    if (server.failures.length) throw server.failures.shift();
    server.saved.push(data);
    return kept(revision + 1);
  },
}));

const opened = () => new Draft(kept(1), { name: "" });

beforeEach(() => {
  vi.useFakeTimers();
  [server.saved, server.failures] = [[], []];
  dropUnsent("e");
  remove("edition-undo");
});
afterEach(() => vi.useRealTimers());

test("a word that is typed is saved once, and undone whole", async () => {
  const draft = opened();
  for (const name of ["a", "ab", "abc"]) draft.change({ name }, "name");
  await vi.runAllTimersAsync();
  expect([server.saved, draft.saved]).toEqual([[{ name: "abc" }], true]);
  draft.undo();
  expect([draft.edition, draft.canUndo]).toEqual([{ name: "" }, false]);
  draft.redo();
  expect(draft.edition).toEqual({ name: "abc" });
});

test("an undo is sent even if the save that it undoes seemed to fail", async () => {
  const draft = opened();
  server.failures.push(new ApiError(0, "unreachable", ""));
  draft.change({ name: "a" });
  await vi.advanceTimersByTimeAsync(1000);
  draft.undo();
  await vi.runAllTimersAsync();
  expect([server.saved, draft.saved]).toEqual([[{ name: "" }], true]);
});

test("a change that was not sent is there when the edition is opened again, and can be undone", () => {
  opened().change({ name: "mine" });
  const again = opened();
  expect(again.edition).toEqual({ name: "mine" });
  again.undo();
  expect(again.edition).toEqual({ name: "" });
});

test("taking another window's version can be undone", async () => {
  const draft = opened();
  server.failures.push(new ApiError(409, "stale", ""));
  draft.change({ name: "mine" });
  await draft.flush();
  await draft.giveWay();
  expect([draft.edition, draft.failure]).toEqual([{ name: "theirs" }, null]);
  draft.undo();
  await draft.flush();
  expect([server.saved, draft.kept.revision]).toEqual([[{ name: "mine" }], 10]);
});

test("a hex keeps its name when the rows above it are empty", () => {
  const text = writeMap(painted([], hexAt(3, 2), "vip", 3));
  expect(readMap(text)).toEqual([{ id: "D3", x: 5, y: 3, kind: "vip", players: 3 }]);
});

test("the region brush keeps a hex's kind, and makes none", () => {
  const hexes = [hexAt(0, 0), hexAt(0, 1)].reduce(
    (all, hex) => painted(all, hex, "region", 4),
    readMap("S2"),
  );
  expect(writeMap(hexes)).toBe("S4\n");
});

test("a finger anywhere near a hex's centre is on that hex, and off the sheet on none", () => {
  for (const hex of ALL_HEXES)
    for (const [right, down] of [
      [15, 8],
      [-15, -8],
      [0, 18],
      [0, -18],
    ] as const)
      expect(hexUnder({ x: centre(hex).x + right, y: centre(hex).y + down })?.id).toBe(hex.id);
  expect(hexUnder({ x: -30, y: 0 })).toBeUndefined();
});
