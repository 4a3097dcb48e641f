/** An edition that is being changed. Each change is kept in this browser until the server has it. */
import type { KeptEdition } from "../generated/workshop";
import { ApiError, randomId, sleep } from "../net/api";
import { load, remove, save } from "../ui/storage";
import { fetchData, fetchEdition, saveData } from "./api";

const PAUSE_MS = 350;
const MOST_UNDOS = 200;
/** The latest edition's steps outlast a reload, as far as they fit this many characters. */
const [UNDO, UNDO_ROOM] = ["edition-undo", 200_000];

interface Unsent<E> {
  edition: E;
  /** The server's version from which it was made. */
  revision: number;
  writer: string;
}

const storageName = (id: string) => `edition.${id}`;
export const dropUnsent = (id: string) => remove(storageName(id));

export class Draft<E extends object> {
  edition: E;
  /** Why the latest change has not been saved. */
  failure: ApiError | null = null;
  onChange = () => {};
  private past: E[] = [];
  private future: E[] = [];
  private step?: string;
  private revision: number;
  private readonly writer: string;
  private timer?: ReturnType<typeof setTimeout>;
  private sending?: Promise<void>;

  constructor(
    public kept: KeptEdition,
    private sent: E,
  ) {
    const fresh = { edition: sent, revision: kept.revision, writer: randomId() };
    const { edition, revision, writer } = load<Unsent<E>>(storageName(kept.id), fresh);
    [this.edition, this.revision, this.writer] = [edition, revision, writer];
    // The last save may have arrived while the page was closing.
    if (JSON.stringify(edition) === JSON.stringify(sent)) this.adopt(kept, sent);
    else this.flush();
    const { id, versions } = load(UNDO, { id: "", versions: [] as string[] });
    if (id === kept.id && versions.at(-1) === JSON.stringify(edition))
      this.past = versions.slice(0, -1).map((it) => JSON.parse(it));
  }

  get saved(): boolean {
    return this.edition === this.sent && !this.sending;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  change(changed: Partial<E>, step?: string): void {
    if (step === undefined || step !== this.step) this.past = [...this.past, this.edition].slice(-MOST_UNDOS);
    this.future = [];
    this.show({ ...this.edition, ...changed }, step);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Settles when the server has the latest change, or has refused it. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.sending ??= this.send().finally(() => {
      this.sending = undefined;
      this.onChange();
    });
    return this.sending;
  }

  /** After a conflict with another window: this one's version replaces the other's. */
  async overwrite(): Promise<void> {
    this.revision = (await fetchEdition(this.kept.id)).revision;
    return this.flush();
  }

  /** Or the other's replaces this one, which can be undone. */
  async giveWay(): Promise<void> {
    const kept = await fetchEdition(this.kept.id);
    const theirs = await fetchData<E>(kept.id);
    this.past.push(this.edition);
    this.adopt(kept, theirs);
    this.onChange();
  }

  private adopt(kept: KeptEdition, edition: E): void {
    [this.kept, this.revision, this.edition, this.sent, this.failure] = [
      kept,
      kept.revision,
      edition,
      edition,
      null,
    ];
    dropUnsent(kept.id);
  }

  private travel(from: E[], to: E[]): void {
    const edition = from.pop();
    if (!edition) return;
    to.push(this.edition);
    this.show(edition);
  }

  private show(edition: E, step?: string): void {
    [this.edition, this.step] = [edition, step];
    this.keepUnsent();
    this.keepUndo();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), PAUSE_MS);
    this.onChange();
  }

  private keepUnsent(): void {
    const unsent: Unsent<E> = { edition: this.edition, revision: this.revision, writer: this.writer };
    save(storageName(this.kept.id), unsent);
  }

  private keepUndo(): void {
    const versions: string[] = [];
    let room = UNDO_ROOM;
    for (const version of [...this.past, this.edition].reverse()) {
      const text = JSON.stringify(version);
      room -= text.length;
      if (room < 0) break;
      versions.unshift(text);
    }
    save(UNDO, { id: this.kept.id, versions });
  }

  private async send(): Promise<void> {
    // After a failure the server may have a version that has since been undone.
    while (this.edition !== this.sent || this.failure) {
      const edition = this.edition;
      try {
        this.kept = await saveData(this.kept.id, edition, this.revision, this.writer);
        [this.sent, this.revision, this.failure] = [edition, this.kept.revision, null];
        if (this.edition !== edition) this.keepUnsent();
        this.onChange();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.failure = error;
        if (!error.retryable) return;
        this.onChange();
        await sleep(Math.max(2000, error.waitMs));
      }
    }
    dropUnsent(this.kept.id);
  }
}

const opened = new Map<string, Draft<object>>();

/** The same one as before, with its undo, unless the edition has been changed elsewhere since. */
export async function openDraft<E extends object>(kept: KeptEdition): Promise<Draft<E>> {
  let draft = opened.get(kept.id);
  if (!draft || (draft.saved && draft.kept.revision < kept.revision)) {
    draft = new Draft(kept, await fetchData<object>(kept.id));
    opened.set(kept.id, draft);
  }
  return draft as Draft<E>;
}
