import type { Done, TableState } from "../generated/api";
import { ApiError, call, randomId, sleep } from "./api";
import { StateStream } from "./stateStream";

/** One seat's hold on a table, or a spectator's: its state so far, and its moves. */
export class Connection {
  /** The latest state, with every event, chat line and note so far. */
  table: TableState | null = null;
  live = false;
  /** Why this table cannot be followed at all. */
  refusal: ApiError | null = null;
  /** Why the server is putting off my move, which is being sent again. */
  retryError: ApiError | null = null;
  private readonly stream: StateStream;
  private trying = new AbortController();
  private moves: Promise<unknown> = Promise.resolve();
  private pending = new Set<string>();
  private waiting = new Set<() => void>();

  constructor(
    readonly id: string,
    readonly token: string | null,
    private readonly onChange: () => void,
  ) {
    this.stream = new StateStream(id, token, {
      since: () => this.table?.seq ?? 0,
      onState: (state, since) => this.add(state, since),
      onLive: (live) => live !== this.live && this.update({ live }),
      onRefusal: (refusal) => this.update({ refusal }),
    });
  }

  open(): void {
    this.stream.open();
  }

  close(): void {
    this.trying.abort();
    this.stream.close();
  }

  /** A call to one of this table's routes, as this seat. */
  async call<T = Done>(method: string, path: string, body?: unknown): Promise<T> {
    const answer = await call<T>(`tables/${this.id}${path}`, { method, body, token: this.token });
    if (method !== "GET") this.stream.refresh();
    return answer;
  }

  /**
   * Plays a move, one in flight at a time, and resolves once the table shows it.
   * False means that it was dropped: a double tap, or a tap meant for a turn that has ended.
   */
  move(actions: readonly unknown[]): Promise<boolean> {
    return this.enqueue("/moves", { actions });
  }

  takeBack(): Promise<boolean> {
    return this.enqueue("/take-backs", {});
  }

  /** Drops the moves that have not got through. */
  stopTrying(): void {
    this.trying.abort();
    this.trying = new AbortController();
    this.update({ retryError: null });
  }

  private enqueue(path: string, body: object): Promise<boolean> {
    const text = JSON.stringify(body);
    if (this.pending.has(text)) return Promise.resolve(false);
    this.pending.add(text);
    const turn = this.turn();
    const { signal } = this.trying;
    const sent = this.moves
      .then(() => this.turn() === turn && this.deliver(path, body, signal))
      .finally(() => {
        this.pending.delete(text);
        if (this.retryError) this.update({ retryError: null });
      });
    this.moves = sent.catch(() => {});
    return sent;
  }

  private turn(): number | undefined {
    return (this.table?.view as { turns: number } | null)?.turns;
  }

  private async deliver(path: string, move: object, signal: AbortSignal): Promise<boolean> {
    // The same id every time, so that it counts once however often it is sent.
    const body = { id: randomId(), seq: this.table?.seq, ...move };
    while (!signal.aborted) {
      try {
        const { seq } = await this.call("POST", path, body);
        while ((this.table?.seq ?? 0) < seq) await new Promise<void>((wake) => this.waiting.add(wake));
        return true;
      } catch (error) {
        if (!(error instanceof ApiError && error.retryable)) throw error;
        if (!signal.aborted) this.update({ retryError: error.status ? error : null });
        this.stream.check();
        await sleep(error.waitMs);
      }
    }
    return false;
  }

  private add(state: TableState, since: number): void {
    if (state.seq < since) {
      // The server has gone back to an older database, so our history is not its own.
      this.update({ table: null });
      this.stream.connect();
      return;
    }
    const before = this.table;
    if (before && state.seq < before.seq) return;
    // A poll and a new socket may overlap.
    const joined = <T extends { seq: number }>(old: T[] = [], added: T[]) => [
      ...old,
      ...added.filter(({ seq }) => seq > (before?.seq ?? 0)),
    ];
    type Events = { seq: number }[];
    const events = joined(before?.events as Events, state.events as Events);
    const table = {
      ...state,
      events: events.filter(({ seq }) => !state.taken_back.includes(seq)),
      chat: joined(before?.chat, state.chat),
      notes: joined(before?.notes, state.notes),
    };
    this.update({ table });
  }

  private update(change: Partial<Pick<Connection, "table" | "live" | "refusal" | "retryError">>): void {
    Object.assign(this, change);
    this.onChange();
    for (const wake of this.waiting) wake();
    this.waiting.clear();
  }
}
