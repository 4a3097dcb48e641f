import { beforeEach, describe, expect, test } from "vitest";
import type { ApiError } from "../src/net/api";
import type { Connection } from "../src/net/connection";
import { FakeServer, gaps, pass, refusal } from "./fakeServer";

let server: FakeServer;
let connection: Connection;

beforeEach(async () => {
  server = new FakeServer();
  connection = server.connect();
  server.socket.onclose?.();
  await pass(0);
});

const opensBallot = ({ type }: { type: string }) => type === "last_vote";
const outcomeOf = (move: Promise<boolean>) => move.catch((error: ApiError) => error.code);
const seen = () => connection.table as NonNullable<Connection["table"]>;
const tap = (type: string, state = seen()) => outcomeOf(connection.move([{ type }], state, opensBallot));
const tapTakeBack = () => outcomeOf(connection.takeBack(seen()));

async function outcomes(...moves: Promise<unknown>[]): Promise<unknown[]> {
  await pass(10_000);
  return Promise.all(moves);
}

describe("sending a move again", () => {
  test("a move whose answer is lost is sent again unchanged, and counts once", async () => {
    server.answersToLose = 2;
    expect(await outcomes(tap("lay"))).toEqual([true]);
    expect(server.posts.map(({ id, seq }) => [id, seq])).toEqual(Array(3).fill([server.posts[0]?.id, 10]));
    expect(server.played).toEqual(["lay"]);
  });

  test("a move that the server puts off waits for Retry-After, with the reason on show", async () => {
    server.refusals.POST = [refusal(503, "storage", 4), refusal(429, "too_fast", 5)];
    const move = tap("lay");
    await pass(100);
    expect(connection.retryError?.code).toBe("storage");
    expect(await outcomes(move)).toEqual([true]);
    expect(gaps(server.posts.map(({ at }) => at))).toEqual([4000, 5000]);
    expect(connection.retryError).toBeNull();
  });

  test("stopping drops the queued moves, and later ones are sent", async () => {
    server.refusals.POST = [refusal(503, "storage")];
    const dropped = [tap("lay"), tap("lift")];
    await pass(100);
    connection.stopTrying();
    expect(await outcomes(...dropped, tap("offer"))).toEqual([false, false, true]);
    expect(server.played).toEqual(["offer"]);
  });

  test("a refused move is not sent again, and does not hold up the next", async () => {
    server.refusals.POST = [refusal(422, "illegal_move")];
    expect(await outcomes(tap("cheat"), tap("lay"))).toEqual(["illegal_move", true]);
    expect(server.posts).toHaveLength(2);
  });

  test("closing the connection stops the retries", async () => {
    server.reachable = false;
    const move = tap("lay");
    await pass(100);
    connection.close();
    expect(await outcomes(move)).toEqual([false]);
    expect(server.posts).toHaveLength(1);
  });
});

describe("quick taps", () => {
  test("they are played in order, each after the one before", async () => {
    expect(await outcomes(tap("a"), tap("b"), tap("c"), tapTakeBack())).toEqual([true, true, true, true]);
    expect(server.played).toEqual(["a", "b", "c", "take_back"]);
    expect(server.posts.map(({ seq }) => seq)).toEqual([10, 11, 12, 13]);
  });

  test("they survive an outage in which other seats move", async () => {
    server.reachable = false;
    const moves = [tap("a"), tap("b")];
    await pass(3000);
    server.play("other");
    server.reachable = true;
    expect(await outcomes(...moves)).toEqual([true, true]);
  });

  test("a double tap counts once", async () => {
    expect(await outcomes(tap("lay"), tap("lay"))).toEqual([true, false]);
    expect(server.played).toEqual(["lay"]);
  });

  test("a move is done, and the next is sent, only once the table shows it", async () => {
    await pass(250);
    server.acceptSocket();
    const done: string[] = [];
    for (const type of ["a", "b"]) tap(type).then(() => done.push(type));
    await pass(1000);
    expect([server.played, done]).toEqual([["a"], []]);
    server.socket.receive(server.state(10));
    await pass(0);
    expect([server.played, done]).toEqual([["a", "b"], ["a"]]);
  });
});

describe("a queued move is judged by the state in which it was tapped", () => {
  test("votes queued offline do not count in the next ballot", async () => {
    server.reachable = false;
    const votes = [tap("vote_for_ben"), tap("vote_for_cy"), tapTakeBack()];
    await pass(3000);
    server.play("last_vote");
    server.reachable = true;
    server.window.dispatchEvent(new Event("online"));
    await outcomes(...votes);
    expect(server.played).toEqual([]);
    expect(connection.missedMove?.code).toBe("stale");
  });

  test("nor when the first of them counted, and its answer was lost", async () => {
    server.answersToLose = 2;
    const votes = [tap("vote_for_ben"), tap("vote_for_cy")];
    await pass(100);
    server.play("last_vote");
    await outcomes(...votes);
    expect(server.played).toEqual(["vote_for_ben"]);
    expect(connection.missedMove?.code).toBe("stale");
  });

  test.each(["last_vote", "end_turn"])("a tap behind my own %s is refused", async (type) => {
    expect(await outcomes(tap(type), tap("vote"), tapTakeBack())).toEqual([true, "stale", "stale"]);
    expect(server.played).toEqual([type]);
  });

  test("a tap behind my own take-back is refused", async () => {
    await outcomes(tap("lay"));
    expect(await outcomes(tapTakeBack(), tap("offer"))).toEqual([true, "stale"]);
  });

  test("a tap on a screen that has not caught up is refused", async () => {
    const drawn = seen();
    server.play("last_vote");
    await pass(2000);
    expect(await outcomes(tap("vote", drawn))).toEqual(["stale"]);
  });

  test("a tap made in the new ballot counts, though an older one waits before it", async () => {
    server.refusals.POST = [refusal(503, "storage", 5)];
    const old = tap("vote_for_ben");
    server.play("last_vote");
    await pass(2000);
    await outcomes(old, tap("vote_for_cy"));
    expect(server.played).toEqual(["vote_for_cy"]);
  });

  test("a tap behind a move that is about to be sent again is delayed too", async () => {
    server.refusals.POST = [refusal(503, "storage", 5)];
    const first = tap("last_vote");
    await pass(2000);
    expect(await outcomes(first, tap("vote"))).toEqual([true, false]);
    expect(connection.missedMove?.code).toBe("stale");
  });

  test("the refusal of a delayed move is kept until it is dismissed", async () => {
    server.refusals.POST = [refusal(503, "storage"), refusal(409, "over")];
    expect(await outcomes(tap("lay"))).toEqual([false]);
    expect(connection.missedMove?.code).toBe("over");
    connection.dismissMissedMove();
    expect(connection.missedMove).toBeNull();
  });
});

describe("with a socket", () => {
  beforeEach(async () => {
    await pass(250);
    server.acceptSocket();
  });
  const sentUp = () => server.socket.sent.at(-1) as { id?: string };

  test("a move goes up it, and needs no request", async () => {
    const move = tap("lay");
    await pass(0);
    expect(sentUp()).toMatchObject({ type: "move", seq: 10, actions: [{ type: "lay" }], hold_bots: true });
    server.socket.receive(server.state(10));
    expect([await outcomes(move), server.posts]).toEqual([[true], []]);
  });

  test.each([
    ["refuses", 0, (id?: string) => server.socket.receive({ type: "error", error: "storage", id })],
    ["is lost with", 0, () => server.socket.onclose?.()],
    ["never answers", 1500, () => {}],
  ])("a move that it %s is sent again in a request, with the same id", async (_, after, happen) => {
    server.socket.onMove = () => {};
    const [move, began] = [tap("lay"), Date.now()];
    await pass(0);
    const { id } = sentUp();
    happen(id);
    await pass(20_000);
    expect([await move, server.played]).toEqual([true, ["lay"]]);
    expect(server.posts).toMatchObject([{ id, at: began + after }]);
  });
});
