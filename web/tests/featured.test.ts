import { expect, test } from "vitest";
import { type Candidate, chooseFeatured } from "../src/tv/pacing/featured";

const NOW = 100_000;

/** By default it has just moved, in the middle of a turn. */
function table(id: string, more: Partial<Candidate> = {}): Candidate {
  return { id, busy: false, hasHighlight: false, movedAt: NOW, turnBeganAt: 0, shownAt: 0, ...more };
}

/** Which table has the screen, after A has had it for that many seconds. */
const after = (seconds: number, ...tables: Candidate[]) =>
  chooseFeatured(tables, { id: "A", since: NOW - 1000 * seconds }, NOW)?.id;

test("a table keeps the screen for twenty seconds, and then until a turn begins or nothing happens", () => {
  const [newTurn, lull] = [table("A", { turnBeganAt: NOW }), table("A", { movedAt: NOW - 8000 })];
  expect(after(19, newTurn, table("B"))).toBe("A");
  expect(after(20, table("A"), table("B"))).toBe("A");
  expect(after(20, newTurn, table("B"))).toBe("B");
  expect(after(20, lull, table("B"))).toBe("B");
});

test("a big moment elsewhere takes the screen, but not at once and not from another", () => {
  const exciting = table("C", { hasHighlight: true, shownAt: 5 });
  expect(after(8, table("A"), table("B"), exciting)).toBe("C");
  expect(after(7, table("A"), exciting)).toBe("A");
  expect(after(30, table("A", { hasHighlight: true }), exciting)).toBe("A");
  expect(after(90, table("A", { busy: true }), exciting)).toBe("A");
});

test("after a minute even a lively table gives way, to the one that has waited longest", () => {
  const lively = table("A", { hasHighlight: true });
  expect(after(60, lively, table("B", { shownAt: 9 }), table("C", { shownAt: 5 }))).toBe("C");
});

test("a table where nothing has happened since it was shown is passed over", () => {
  expect(after(90, table("A"), table("B", { movedAt: 5, shownAt: 9 }))).toBe("A");
});

test("when the featured table has finished, another follows at once", () => {
  expect(after(1, table("B", { movedAt: 5, shownAt: 9 }))).toBe("B");
  expect(after(1)).toBeUndefined();
});
