import type { Beat } from "../../games/stage";

/** How long a beat may wait for its turn, once the game has moved on. */
const PATIENCE_MS: Record<Beat["weight"], number> = { minor: 2000, major: 10_000, essential: Infinity };

interface Queued<T> {
  beat: Beat;
  content: T;
  /** The seq of the state that brought it, and when that came. */
  seq: number;
  at: number;
}

/** One table's beats, played in order. It is told the time, and keeps no timer. */
export class BeatQueue<T> {
  private waiting: Queued<T>[] = [];
  private playing?: Queued<T> & { startedAt: number };
  private seq = 0;

  /** Notes a state of the table, with the beats that it brings. */
  add(seq: number, beats: { beat: Beat; content: T }[], now: number): void {
    this.seq = seq;
    for (const each of beats) {
      if (each.beat.cutsIn) this.clear();
      this.waiting.push({ ...each, seq, at: now });
    }
  }

  clear(): void {
    this.waiting = [];
    this.playing = undefined;
  }

  /** Ends the beat that has had its time, and skips those that have waited too long. */
  expire(now: number): void {
    if (!this.current(now)) this.playing = undefined;
    this.waiting = this.waiting.filter(
      ({ beat, seq, at }) => seq === this.seq || now - at <= PATIENCE_MS[beat.weight],
    );
  }

  /** For a table that is not on the screen, which keeps only what would still be news. */
  expireUnseen(now: number): void {
    this.playing = undefined;
    this.waiting = this.waiting.filter(
      ({ beat, at }) => beat.weight !== "minor" && now - at <= PATIENCE_MS.major,
    );
  }

  /** Starts the next beat, unless one is on. */
  start(now: number): void {
    const next = this.playing ? undefined : this.waiting.shift();
    if (next) this.playing = { ...next, startedAt: now };
  }

  current(now: number): { beat: Beat; content: T; step: number } | undefined {
    if (!this.playing) return undefined;
    const { beat, content, startedAt } = this.playing;
    let end = startedAt;
    for (const [step, ms] of beat.steps.entries()) {
      end += ms;
      if (now < end) return { beat, content, step };
    }
    return undefined;
  }

  get empty(): boolean {
    return !this.playing && !this.waiting.length;
  }

  get hasHighlight(): boolean {
    return this.waiting.some(({ beat }) => beat.weight !== "minor");
  }
}
