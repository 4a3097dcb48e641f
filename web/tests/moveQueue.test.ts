import { expect, test } from "vitest";
import type { TableState } from "../src/generated/api";
import { MoveQueue } from "../src/net/moveQueue";

function slowLine() {
  const sent: object[] = [];
  const queue = new MoveQueue({
    post: async (_, body) => ({ seq: sent.push(body) }),
    stateAt: async () => ({}) as TableState,
    onRetry: () => {},
    onMissed: () => {},
  });
  const pass = (moment: string) =>
    queue.add({
      path: "/moves",
      body: { actions: [{ type: "pass" }] },
      seq: 0,
      moment,
      outdates: () => false,
    });
  return { sent, pass };
}

test("the same move twice in one moment is a double tap", async () => {
  const { sent, pass } = slowLine();
  expect(await Promise.all([pass("first auction"), pass("first auction")])).toEqual([true, false]);
  expect(sent).toHaveLength(1);
});

test("the same move in the next auction counts, though the first is still unanswered", async () => {
  const { sent, pass } = slowLine();
  expect(await Promise.all([pass("first auction"), pass("second auction")])).toEqual([true, true]);
  expect(sent).toHaveLength(2);
});
