import { beforeEach, describe, expect, test } from "vitest";
import type { Connection } from "../src/net/connection";
import { FakeServer, gaps, pass, refusal } from "./fakeServer";

let server: FakeServer;
let connection: Connection;

beforeEach(() => {
  server = new FakeServer();
  connection = server.connect();
});

const eventSeqs = () => ((connection.table?.events ?? []) as { seq: number }[]).map(({ seq }) => seq);

/** Closes the socket, and gives the time until the next is opened. */
async function dropSocket(): Promise<number> {
  const [dropped, at] = [server.socket, Date.now()];
  dropped.onclose?.();
  while (server.socket === dropped) await pass(250);
  return server.socket.createdAt - at;
}

describe("the socket", () => {
  test("the wait before reconnecting doubles up to 15 seconds, and a success resets it", async () => {
    const waits = [];
    for (let tries = 0; tries < 8; tries++) waits.push(await dropSocket());
    expect(waits).toEqual([250, 500, 1000, 2000, 4000, 8000, 15_000, 15_000]);
    server.acceptSocket();
    expect(await dropSocket()).toBe(250);
  });

  test("a new socket asks for what came after the last state", async () => {
    server.acceptSocket();
    server.reachable = false;
    await dropSocket();
    expect(connection.live).toBe(false);
    server.play("missed");
    server.acceptSocket();
    expect(server.socket.sent).toMatchObject([{ type: "hello", token: "token", since: 10 }]);
    expect([connection.live, eventSeqs()]).toEqual([true, [11]]);
  });

  test("a quiet socket is pinged, and replaced only if it does not answer", async () => {
    server.acceptSocket();
    const first = server.socket;
    await pass(8000);
    expect(first.sent.at(-1)).toEqual({ type: "ping" });
    first.receive({ type: "pong" });
    await pass(11_999);
    expect(first.closed).toBe(false);
    await pass(251);
    expect([first.closed, server.sockets.length]).toEqual([true, 2]);
  });

  test("a page that comes back into view pings at once", () => {
    server.acceptSocket();
    server.window.dispatchEvent(new Event("visibilitychange"));
    expect(server.socket.sent.at(-1)).toEqual({ type: "ping" });
  });

  test("going offline shows at once", () => {
    server.acceptSocket();
    server.reachable = false;
    server.window.dispatchEvent(new Event("offline"));
    expect([connection.live, server.socket.closed]).toEqual([false, true]);
  });
});

describe("polling", () => {
  test("it stands in for a socket that hangs, and stops when one works", async () => {
    await pass(1200);
    server.play("lay");
    await pass(2400);
    expect(server.polls.map(({ since }) => since)).toEqual([0, 10, 11]);
    expect([connection.live, eventSeqs()]).toEqual([true, [11]]);
    server.acceptSocket();
    await pass(7000);
    expect(server.polls).toHaveLength(3);
  });

  test("it waits for Retry-After", async () => {
    server.refusals.GET = [refusal(429, "too_fast", 5)];
    await pass(7500);
    expect(gaps(server.polls.map(({ at }) => at))).toEqual([5000, 1200]);
  });
});

describe("the order of states", () => {
  beforeEach(() => server.acceptSocket());

  test("states that overlap give each event once, and a late one is ignored", () => {
    server.play("a");
    const older = server.state(10);
    server.socket.receive(older);
    server.play("b");
    server.socket.receive(server.state(10));
    server.socket.receive(older);
    expect([connection.table?.seq, eventSeqs()]).toEqual([12, [11, 12]]);
  });

  test("the events of a move that was taken back are dropped", () => {
    server.play("a");
    server.play("b");
    server.socket.receive(server.state(10));
    Object.assign(server, { seq: 13, takenBack: [12] });
    server.socket.receive(server.state(12));
    expect(eventSeqs()).toEqual([11]);
  });

  test("a server that was restored from a backup is read again from the start", async () => {
    server.play("lost");
    server.socket.receive(server.state(10));
    Object.assign(server, { seq: 7, events: [{ type: "kept", seq: 7 }] });
    server.socket.onclose?.();
    await pass(0);
    server.acceptSocket();
    expect([connection.table?.seq, eventSeqs()]).toEqual([7, [7]]);
  });
});

describe.each(["bad_token", "no_such_table", "damaged"])("the refusal %s", (error) => {
  test.each(["socket", "poll"])("from a %s ends all attempts", async (way) => {
    if (way === "socket") server.socket.receive({ type: "error", error, message: "No." });
    else server.refusals.GET = [refusal(400, error)];
    await pass(60_000);
    expect(connection.refusal?.code).toBe(error);
    expect([server.sockets.length, server.polls.length]).toEqual([1, way === "poll" ? 1 : 0]);
  });
});

test("a socket that is refused for now is tried again", async () => {
  server.socket.receive({ type: "error", error: "too_many_sockets", message: "Not now." });
  await dropSocket();
  expect([connection.refusal, connection.live]).toEqual([null, true]);
});

describe("patches", () => {
  const patch = (seq: number, ...ops: object[]) =>
    server.socket.receive({ type: "patch", seq, ops: [{ op: "replace", path: "/seq", value: seq }, ...ops] });

  test("each builds on the socket's last state, which is left as it was", () => {
    server.acceptSocket();
    const first = connection.table;
    patch(11, { op: "replace", path: "/events", value: [{ type: "a", seq: 11 }] });
    patch(
      12,
      { op: "replace", path: "/events", value: [] },
      { op: "replace", path: "/view/turns", value: 1 },
    );
    expect(server.socket.sent).toMatchObject([{ type: "hello", patch: true }]);
    expect([connection.table?.seq, connection.table?.view, eventSeqs()]).toEqual([12, { turns: 1 }, [11]]);
    expect([first?.seq, first?.view]).toEqual([10, { turns: 0 }]);
  });
});
