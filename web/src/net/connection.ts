import type { Done, TableState } from "../generated/api";
import { type ApiError, call } from "./api";
import { DraftSaver } from "./draftSaver";
import { MoveQueue } from "./moveQueue";
import { StateStream } from "./stateStream";

type GameEvent = { type: string; seq: number };
type Status = Pick<Connection, "table" | "live" | "refusal" | "retryError" | "missedMove">;

const turnOf = ({ view }: TableState) => (view as { turns: number }).turns;

/** One seat's connection to a table, or a spectator's: it keeps the state and sends the moves. */
export class Connection {
  /** The latest state, with every event, chat line and note so far. */
  table: TableState | null = null;
  live = false;
  /** Why this table cannot be followed at all. */
  refusal: ApiError | null = null;
  /** Why the server cannot take my move yet. It is being sent again. */
  retryError: ApiError | null = null;
  /** Why a delayed move was refused. It is kept until dismissed, as the person may have looked away. */
  missedMove: ApiError | null = null;
  /** The seq of the first state. Whatever has a later one happened while this page was open. */
  openedAt = Infinity;
  readonly drafts: DraftSaver;
  private readonly stream: StateStream<TableState>;
  private readonly moves: MoveQueue;
  private readonly waiting = new Set<() => void>();

  constructor(
    readonly id: string,
    readonly token: string | null,
    private readonly onChange: () => void,
  ) {
    const route = {
      path: `tables/${id}`,
      token,
      hello: (since: number) => ({ since, preview: true, presence: true, patch: true }),
      query: (since: number) => `?since=${since}&preview=true`,
    };
    this.stream = new StateStream<TableState>(route, {
      since: () => this.table?.seq ?? 0,
      onState: (state, since) => this.add(state, since),
      onLive: (live) => live !== this.live && this.update({ live }),
      onRefusal: (refusal) => this.update({ refusal }),
    });
    this.drafts = new DraftSaver((body) =>
      call(`tables/${id}/draft`, { method: "PUT", body, token, keepalive: true }),
    );
    this.moves = new MoveQueue({
      // A move's id makes a repeat harmless, and the answer to a request says when to try again.
      post: async (path, body) =>
        (path === "/moves" && (await this.stream.send(body))) || this.call("POST", path, body),
      stateAt: (seq) => this.stateAt(seq),
      onRetry: (error) => this.noteRetry(error),
      onMissed: (missedMove) => this.update({ missedMove }),
    });
  }

  open(): void {
    this.stream.open();
  }

  close(): void {
    this.moves.clear();
    this.drafts.clear();
    this.stream.close();
  }

  /** A call to one of this table's routes, as this seat. */
  async call<T = Done>(method: string, path: string, body?: unknown): Promise<T> {
    const answer = await call<T>(`tables/${this.id}${path}`, { method, body, token: this.token });
    if (method !== "GET") this.stream.refresh();
    return answer;
  }

  /** Queues a move that was chosen in the state `seen`. A state does not count ballots, so the game names them. */
  move(
    actions: readonly unknown[],
    seen: TableState,
    opensBallot: (event: GameEvent) => boolean,
  ): Promise<boolean> {
    const outdates = (seq: number, after: TableState) =>
      turnOf(after) !== turnOf(seen) ||
      (after.events as GameEvent[]).some((event) => event.seq === seq && opensBallot(event));
    const moment = `${turnOf(seen)} ${(seen.events as GameEvent[]).findLast(opensBallot)?.seq}`;
    const body = { actions, hold_bots: true };
    return this.moves.add({ path: "/moves", body, seq: seen.seq, moment, outdates });
  }

  takeBack(seen: TableState): Promise<boolean> {
    return this.moves.add({ path: "/take-backs", body: {}, seq: seen.seq, outdates: () => true });
  }

  /** Drops the moves that have not got through. */
  stopTrying(): void {
    this.moves.clear();
    this.update({ retryError: null });
  }

  dismissMissedMove(): void {
    this.update({ missedMove: null });
  }

  private noteRetry(error: ApiError | null): void {
    // A server that cannot be reached has a banner of its own.
    const retryError = error?.status ? error : null;
    if (retryError !== this.retryError) this.update({ retryError });
    if (error) this.stream.check();
  }

  private async stateAt(seq: number): Promise<TableState> {
    while (!this.table || this.table.seq < seq) await new Promise<void>((wake) => this.waiting.add(wake));
    return this.table;
  }

  private add(state: TableState, since: number): void {
    if (state.seq < since) {
      // The server has gone back to an older database, so our history is not its own.
      this.update({ table: null });
      this.stream.connect();
      return;
    }
    const before = this.table;
    if (!before) this.openedAt = state.seq;
    if (before && state.seq < before.seq) return;
    // A poll and a new socket may overlap.
    const joined = <T extends { seq: number }>(old: T[] = [], added: T[]) => [
      ...old,
      ...added.filter(({ seq }) => seq > (before?.seq ?? 0)),
    ];
    const events = joined(before?.events as GameEvent[], state.events as GameEvent[]);
    const table = {
      ...state,
      // A patch may leave the view as it was, and screens take a new view to mean a new state.
      view: state.view ? { ...state.view } : null,
      events: events.filter(({ seq }) => !state.taken_back.includes(seq)),
      chat: joined(before?.chat, state.chat),
      talk: joined(before?.talk, state.talk).filter(({ seq }) => !state.taken_back.includes(seq)),
      notes: joined(before?.notes, state.notes),
      done_for_me: joined(before?.done_for_me, state.done_for_me),
    };
    this.update({ table });
  }

  private update(change: Partial<Status>): void {
    Object.assign(this, change);
    this.onChange();
    for (const wake of this.waiting) wake();
    this.waiting.clear();
  }
}
