import { beforeEach, expect, test, vi } from "vitest";

const stored = new Map<string, string>();
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, text: string) => stored.set(key, text),
  removeItem: (key: string) => stored.delete(key),
});
const { MOST_DRAFTS, saveDraft } = await import("../src/games/useDraft");
const { load } = await import("../src/ui/storage");

beforeEach(() => stored.clear());

test("the draft that was left alone for longest makes room", () => {
  for (let number = 0; number < MOST_DRAFTS; number++) saveDraft(`draft ${number}`, "typed");
  saveDraft("draft 0", "changed");
  saveDraft("draft new", "typed");
  expect([0, 1, 2, "new"].map((name) => load(`draft ${name}`, "gone"))).toEqual([
    "changed",
    "gone",
    "typed",
    "typed",
  ]);
  expect(stored.size).toBe(MOST_DRAFTS + 1);
});

test("a cleared draft leaves nothing behind", () => {
  saveDraft("draft a", { cards: [1] });
  saveDraft("draft a", undefined);
  expect([...stored]).toEqual([["greenroom.drafts", "[]"]]);
});

test("a saved value keeps its identity until it changes", () => {
  saveDraft("draft a", { cards: [1] });
  const before = load("draft a", null);
  saveDraft("draft b", "other");
  expect(load("draft a", null)).toBe(before);
  stored.set("greenroom.draft a", '{"cards":[2]}');
  expect(load("draft a", null)).toEqual({ cards: [2] });
});
