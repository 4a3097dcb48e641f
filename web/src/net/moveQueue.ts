import type { Done, TableState } from "../generated/api";
import { ApiError, randomId, sleep } from "./api";

interface Move {
  path: "/moves" | "/take-backs";
  body: object;
  /** What the server judges it by: at first, that of the state in which it was tapped. */
  seq: number;
  /** Names the turn or ballot. The same move in a later one is no double tap. */
  moment?: string;
  /** Whether this move, played at that `seq`, made all earlier taps out of date. */
  outdates(seq: number, after: TableState): boolean;
}

interface QueuedMove extends Move {
  delayed: boolean;
}

interface Transport {
  post(path: string, body: { id: string }): Promise<Done>;
  /** Resolves to the first state that includes that `seq`. */
  stateAt(seq: number): Promise<TableState>;
  onRetry(error: ApiError | null): void;
  /** A move that had to wait was refused, perhaps long after its tap. */
  onMissed(error: ApiError): void;
}

/** Sends one seat's moves in order, one at a time, each until the server answers. */
export class MoveQueue {
  private readonly queued = new Map<string, QueuedMove>();
  private last: Promise<unknown> = Promise.resolve();
  private trying = new AbortController();

  constructor(private readonly transport: Transport) {}

  /** Resolves to true once the table shows the move, and to false if it was a double tap, stopped or missed. */
  add(move: Move): Promise<boolean> {
    const key = JSON.stringify([move.moment, move.body]);
    if (this.queued.has(key)) return Promise.resolve(false);
    const queued = { ...move, delayed: [...this.queued.values()].some((ahead) => ahead.delayed) };
    this.queued.set(key, queued);
    const { signal } = this.trying;
    const sent = this.last
      .then(() => this.send(queued, signal))
      .finally(() => {
        this.queued.delete(key);
        this.transport.onRetry(null);
      });
    this.last = sent.catch(() => {});
    return sent;
  }

  /** Drops the moves that have not got through. */
  clear(): void {
    this.trying.abort();
    this.trying = new AbortController();
  }

  private async send(move: QueuedMove, signal: AbortSignal): Promise<boolean> {
    // The same id every time, so that it counts once however often it is sent.
    const body = { id: randomId(), seq: move.seq, ...move.body };
    while (!signal.aborted) {
      try {
        const { seq } = await this.transport.post(move.path, body);
        if (!move.outdates(seq, await this.transport.stateAt(seq))) this.advanceTo(seq);
        return true;
      } catch (error) {
        if (!(error instanceof ApiError) || !(error.retryable || move.delayed)) throw error;
        if (!error.retryable) {
          this.transport.onMissed(error);
          return false;
        }
        for (const waiting of this.queued.values()) waiting.delayed = true;
        if (!signal.aborted) this.transport.onRetry(error);
        await sleep(error.waitMs);
      }
    }
    return false;
  }

  /**
   * The server refuses a move whose `seq` is older than the seat's last move. So the taps behind a move
   * take that move's `seq`, and never a later one, which could belong to the next turn or ballot.
   */
  private advanceTo(seq: number): void {
    for (const waiting of this.queued.values()) waiting.seq = Math.max(waiting.seq, seq);
  }
}
