import type { Done, TableState } from "../generated/api";
import { call, pause, Refusal, randomId } from "./api";

const PING_MS = 8000;

/** A table's latest state, with every event and chat line so far. */
export interface Snapshot {
  table: TableState | null;
  live: boolean;
  /** Why this table cannot be followed at all. */
  refusal: Refusal | null;
}

/** Keeps a page in step with its table, through reloads, dropped sockets and restarts. */
export class Connection {
  private now: Snapshot = { table: null, live: false, refusal: null };
  private socket: WebSocket | null = null;
  private heard = false;
  private failures = 0;
  private closed = false;
  private timer: number | undefined;
  private moves: Promise<unknown> = Promise.resolve();
  private pending = new Set<string>();
  private waiting = new Set<() => void>();

  constructor(
    readonly id: string,
    readonly token: string | null,
    private readonly onChange: (snapshot: Snapshot) => void,
  ) {}

  open(): void {
    addEventListener("online", this.check);
    document.addEventListener("visibilitychange", this.check);
    this.connect();
  }

  close(): void {
    this.closed = true;
    removeEventListener("online", this.check);
    document.removeEventListener("visibilitychange", this.check);
    this.hangUp();
  }

  /** A call to one of this table's routes, as this seat. */
  call<T = Done>(method: string, path: string, body?: unknown): Promise<T> {
    return call(`tables/${this.id}${path}`, { method, body, token: this.token });
  }

  /**
   * Plays a move, one in flight at a time, and resolves once the table shows it.
   * False means that it was dropped: a double tap, or a tap meant for a turn that has ended.
   */
  move(actions: readonly unknown[]): Promise<boolean> {
    const text = JSON.stringify(actions);
    if (this.pending.has(text)) return Promise.resolve(false);
    this.pending.add(text);
    const turn = this.turn();
    const sent = this.moves
      .then(() => this.turn() === turn && this.deliver(actions))
      .finally(() => this.pending.delete(text));
    this.moves = sent.catch(() => {});
    return sent;
  }

  private turn(): number | undefined {
    return (this.now.table?.view as { turns: number } | null)?.turns;
  }

  private async deliver(actions: readonly unknown[]): Promise<boolean> {
    // The same id every time, so that it counts once however often it is sent.
    const body = { id: randomId(), seq: this.now.table?.seq, actions };
    while (!this.closed) {
      try {
        const { seq } = await this.call("POST", "/moves", body);
        while ((this.now.table?.seq ?? 0) < seq) await new Promise<void>((wake) => this.waiting.add(wake));
        return true;
      } catch (error) {
        if (!(error instanceof Refusal && error.inDoubt) || error.code === "storage") throw error;
        this.check();
        await pause(1000);
      }
    }
    return false;
  }

  private connect(): void {
    this.hangUp();
    const url = new URL(`api/tables/${this.id}/live`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    socket.onopen = () => {
      const since = this.now.table?.seq ?? 0;
      socket.send(JSON.stringify({ type: "hello", token: this.token, since, preview: true }));
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.lost();
    this.socket = socket;
    this.expectAnswer();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private lost(): void {
    this.hangUp();
    this.update({ live: false });
    const wait = Math.min(3000, 250 * 2 ** this.failures++);
    if (!this.now.refusal) this.timer = setTimeout(() => this.connect(), wait);
  }

  /** A phone that slept may hold a socket that looks open and is not. Only an answer tells. */
  private check = (): void => {
    if (this.closed || this.now.refusal) return;
    if (!this.socket) this.connect();
    else if (this.heard) {
      this.socket.send('{"type":"ping"}');
      this.expectAnswer();
    }
  };

  private expectAnswer(): void {
    this.heard = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lost(), PING_MS);
  }

  private receive(
    message: TableState | { type: "pong" } | { type: "error"; error: string; message: string },
  ) {
    this.heard = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.check, PING_MS);
    if (message.type === "error" && ["bad_token", "no_such_table", "damaged"].includes(message.error)) {
      this.update({ refusal: new Refusal(400, message.error, message.message) });
    }
    if (message.type !== "state") return;
    const before = this.now.table;
    if (before && message.seq < before.seq) {
      // The server has gone back to an older database, so our history is not its own.
      this.update({ table: null, live: false });
      this.connect();
      return;
    }
    this.failures = 0;
    const events = [...(before?.events ?? []), ...message.events];
    const chat = [...(before?.chat ?? []), ...message.chat];
    this.update({ live: true, table: { ...message, events, chat } });
  }

  private update(change: Partial<Snapshot>): void {
    this.now = { ...this.now, ...change };
    this.onChange(this.now);
    for (const wake of this.waiting) wake();
    this.waiting.clear();
  }
}
