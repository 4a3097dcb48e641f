import { expect, test } from "vitest";
import { type Beat, major, minor } from "../src/games/stage";
import { BeatQueue } from "../src/tv/pacing/beatQueue";

type Arrival = [at: number, ...beats: [name: string, beat: Beat][]];

/** When each beat starts, in a game whose states come at those times. */
function starts(arrivals: Arrival[]): Record<string, number> {
  const [queue, started] = [new BeatQueue<string>(), {} as Record<string, number>];
  for (let now = 0; now < 120_000; now += 100) {
    for (const [seq, [at, ...beats]] of arrivals.entries()) {
      const added = beats.map(([content, beat]) => ({ content, beat }));
      if (at === now) queue.add(seq + 1, added, now);
    }
    queue.expire(now);
    queue.start(now);
    const name = queue.current(now)?.content;
    if (name) started[name] ??= now;
  }
  return started;
}

const essential = (ms: number): Beat => ({ steps: [ms], weight: "essential" });

test("the beats of one move all have their time, however long that takes", () => {
  const move: Arrival = [0, ["a", major(9000)], ["b", major(9000)], ["c", minor(1000)]];
  expect(starts([move])).toEqual({ a: 0, b: 9000, c: 18_000 });
});

test("against quick bots small beats are skipped once they are two seconds late, except the last", () => {
  const moves = Array.from({ length: 100 }, (_, n): Arrival => [n * 200, [`${n}`, minor(1000)]]);
  const { 99: last, ...others } = starts(moves);
  const shown = Object.entries(others);
  expect(last).toBeDefined();
  expect(shown.length).toBeGreaterThan(19);
  expect(shown.length).toBeLessThan(25);
  expect(Math.max(...shown.map(([n, at]) => at - Number(n) * 200))).toBeLessThanOrEqual(2000);
});

test("once the game has moved on, a big beat waits ten seconds and an essential one for ever", () => {
  const burst: Arrival = [
    0,
    ["a", major(8000)],
    ["b", major(8000)],
    ["c", major(8000)],
    ["d", essential(1000)],
  ];
  expect(starts([burst, [100]])).toEqual({ a: 0, b: 8000, d: 16_000 });
});

test("a beat that cuts in ends the one that is on and those that wait", () => {
  const bands: Arrival = [0, ["a", essential(15_000)], ["b", essential(15_000)]];
  expect(starts([bands, [3000, ["count", { ...essential(5000), cutsIn: true }]]])).toEqual({
    a: 0,
    count: 3000,
  });
});

test("a beat goes through its steps by the clock", () => {
  const queue = new BeatQueue<string>();
  queue.add(1, [{ content: "count", beat: major(500, 2000) }], 0);
  queue.start(1000);
  expect([1000, 1499, 1500, 3499, 3500].map((now) => queue.current(now)?.step)).toEqual([
    0,
    0,
    1,
    1,
    undefined,
  ]);
});

test("a table that is off the screen keeps only its recent big moments", () => {
  const queue = new BeatQueue<string>();
  const beats = [minor(1000), essential(1000)].map((beat) => ({ beat, content: beat.weight }));
  queue.add(1, beats, 0);
  queue.expireUnseen(10_000);
  expect(queue.hasHighlight).toBe(true);
  queue.expireUnseen(10_100);
  expect(queue.empty).toBe(true);
});
