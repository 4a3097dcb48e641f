import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../src/net/api";
import { DraftSaver, GAP_MS } from "../src/net/draftSaver";

let page: EventTarget;
let sent: unknown[];
let failures: ApiError[];
let saver: DraftSaver;
const save = (text: string) => saver.save({ seq: 1, actions: [text] });

beforeEach(() => {
  vi.useFakeTimers();
  [page, sent, failures] = [new EventTarget(), [], []];
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
  saver = new DraftSaver(async ({ actions }) => {
    sent.push(...actions);
    if (failures.length) throw failures.shift();
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("quick typing sends the first key at once, and then only the newest text", async () => {
  const saved = Promise.all(["a", "ab", "abc"].map(save));
  expect(sent).toEqual(["a"]);
  await vi.advanceTimersByTimeAsync(GAP_MS);
  expect(sent).toEqual(["a", "abc"]);
  expect(await saved).toEqual([true, false, true]);
});

test.each(["pagehide", "visibilitychange"])("%s sends the last keys without waiting", (type) => {
  ["a", "ab"].map(save);
  page.dispatchEvent(new Event(type));
  expect(sent).toEqual(["a", "ab"]);
});

test("a draft that did not get through is sent again, and a refused one is not", async () => {
  failures = [new ApiError(0, "unreachable", ""), new ApiError(409, "stale", "")];
  const saved = save("a");
  await vi.runAllTimersAsync();
  expect([sent, await saved]).toEqual([["a", "a"], false]);
});

test("a draft that failed does not come back over a newer one", async () => {
  failures = [new ApiError(0, "unreachable", "")];
  ["old", "new"].map(save);
  await vi.runAllTimersAsync();
  expect(sent).toEqual(["old", "new"]);
});
