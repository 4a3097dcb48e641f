/** A table behind stubs of `fetch` and `WebSocket`, with the server's rules for ids and stale moves. */
import { onTestFinished, vi } from "vitest";
import { Connection } from "../src/net/connection";

interface MoveBody {
  id: string;
  seq: number;
  actions?: { type: string }[];
}

export class FakeSocket {
  readonly createdAt = Date.now();
  sent: { type: string; since?: number; token?: string }[] = [];
  closed = false;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (message: { data: string }) => void;
  onMove?: (move: MoveBody) => void;

  send(text: string): void {
    const message = JSON.parse(text);
    this.sent.push(message);
    if (message.type === "move") this.onMove?.(message);
  }

  close(): void {
    this.closed = true;
  }

  receive(message: object): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

export function refusal(status: number, error: string, retryAfter = 1): Response {
  return Response.json({ error, message: error }, { status, headers: { "Retry-After": `${retryAfter}` } });
}

export class FakeServer {
  seq = 10;
  turns = 0;
  events: { type: string; seq: number }[] = [];
  takenBack: number[] = [];
  reachable = true;
  /** How many of the next moves are played and lose their answer. */
  answersToLose = 0;
  /** Answers to give to the next calls, in place of the real ones. */
  refusals: Record<"GET" | "POST", Response[]> = { GET: [], POST: [] };
  sockets: FakeSocket[] = [];
  polls: { at: number; since: number }[] = [];
  posts: (MoveBody & { at: number })[] = [];
  /** The type of each move that counted. */
  played: string[] = [];
  readonly window = new EventTarget();
  private staleBefore = 0;
  private answers = new Map<string, number>();

  constructor() {
    vi.useFakeTimers({ now: 1e9 });
    const { sockets, window } = this;
    vi.stubGlobal("location", { href: "http://127.0.0.1/" });
    vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
    vi.stubGlobal("removeEventListener", window.removeEventListener.bind(window));
    vi.stubGlobal("fetch", async (path: string, { body }: { body: string | null }) =>
      body ? this.post(JSON.parse(body)) : this.get(path),
    );
    vi.stubGlobal(
      "WebSocket",
      class extends FakeSocket {
        constructor() {
          super();
          sockets.push(this);
        }
      },
    );
    onTestFinished(() => {
      vi.useRealTimers();
      vi.unstubAllGlobals();
    });
  }

  get socket(): FakeSocket {
    return this.sockets.at(-1) as FakeSocket;
  }

  /** A seat's connection, whose socket has not opened yet. */
  connect(): Connection {
    const connection = new Connection("table", "token", () => {});
    connection.open();
    return connection;
  }

  /** Opens the newest socket, and answers its hello. */
  acceptSocket(): void {
    const { socket } = this;
    socket.onMove = ({ id, actions }) => {
      this.played.push(actions?.[0]?.type ?? "");
      this.play(actions?.[0]?.type ?? "");
      socket.receive({ type: "done", id, seq: this.seq });
    };
    this.socket.onopen?.();
    this.socket.receive(this.state(this.socket.sent[0]?.since ?? 0));
  }

  state(since: number): object {
    const events = this.events.filter(({ seq }) => seq > since);
    const view = { turns: this.turns };
    return {
      type: "state",
      seq: this.seq,
      view,
      events,
      chat: [],
      talk: [],
      notes: [],
      done_for_me: [],
      taken_back: this.takenBack,
    };
  }

  /** Any seat's move. `end_turn` begins a new turn, and `last_vote` a new ballot. */
  play(type: string): void {
    this.events.push({ type, seq: ++this.seq });
    if (type === "end_turn") this.turns++;
    if (type === "end_turn" || type === "last_vote") this.staleBefore = this.seq;
  }

  private get(path: string): Response {
    const since = Number(/since=(\d+)/.exec(path)?.[1]);
    this.polls.push({ at: Date.now(), since });
    if (!this.reachable) throw new TypeError("Failed to fetch");
    return this.refusals.GET.shift() ?? Response.json(this.state(since));
  }

  private post(move: MoveBody): Response {
    this.posts.push({ ...move, at: Date.now() });
    if (!this.reachable) throw new TypeError("Failed to fetch");
    const refused = this.refusals.POST.shift();
    if (refused) return refused;
    if (!this.answers.has(move.id)) {
      if (move.seq < this.staleBefore) return refusal(409, "stale");
      const type = move.actions?.[0]?.type ?? "take_back";
      if (move.actions) this.play(type);
      else this.takeBack();
      this.played.push(type);
      this.staleBefore = this.seq;
      this.answers.set(move.id, this.seq);
    }
    if (this.answersToLose-- > 0) throw new TypeError("Failed to fetch");
    return Response.json({ seq: this.answers.get(move.id) });
  }

  private takeBack(): void {
    this.takenBack.push(this.events.pop()?.seq ?? 0);
    this.seq++;
  }
}

export const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

/** The time from each moment to the next. */
export const gaps = (times: number[]) => times.slice(1).map((time, n) => time - (times[n] ?? 0));
