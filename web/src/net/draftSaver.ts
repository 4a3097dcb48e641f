import { ApiError, sleep } from "./api";

export interface DraftBody {
  seq: number;
  actions: readonly unknown[];
}

interface Unsent {
  body: DraftBody;
  settle: (saved: boolean) => void;
}

/** So that typing is not a request for each key. */
export const GAP_MS = 250;
const LEAVING = ["pagehide", "visibilitychange"];

/** Keeps the server's copy of a draft up to date: one call at a time, and only the newest. */
export class DraftSaver {
  private unsent: Unsent | null = null;
  private running = false;

  constructor(private readonly put: (body: DraftBody) => Promise<unknown>) {}

  /** Resolves to true once the server has it, and to false if it was refused or a newer one took its place. */
  save(body: DraftBody): Promise<boolean> {
    this.clear();
    return new Promise((settle) => {
      this.unsent = { body, settle };
      if (!this.running) this.run();
    });
  }

  clear(): void {
    this.unsent?.settle(false);
    this.unsent = null;
  }

  private async run(): Promise<void> {
    this.running = true;
    // A page that is closed or locked gets no further timers.
    const flush = () => this.send();
    for (const type of LEAVING) addEventListener(type, flush);
    while (this.unsent) await sleep(await this.send());
    for (const type of LEAVING) removeEventListener(type, flush);
    this.running = false;
  }

  /** Returns how long to wait before the next call. */
  private async send(): Promise<number> {
    const draft = this.unsent;
    this.unsent = null;
    try {
      if (draft) await this.put(draft.body);
      draft?.settle(true);
    } catch (error) {
      if (error instanceof ApiError && error.retryable && !this.unsent) {
        this.unsent = draft;
        return error.waitMs;
      }
      draft?.settle(false);
    }
    return GAP_MS;
  }
}
