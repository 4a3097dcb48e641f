import { gameEntry } from "../../games/registry";
import type { Play, Screens, Shapes } from "../../games/screens";
import { major, type SceneProps, type Stage } from "../../games/stage";
import type { TableState } from "../../generated/api";
import { ApiError, sleep } from "../../net/api";
import { Connection } from "../../net/connection";
import { BeatQueue } from "./beatQueue";
import type { Candidate } from "./featured";

const RESULT_MS = 15_000;
const RETRY_MS = 1500;

/** A table that has begun, with all that is needed to draw it as it is now. */
export interface LoadedTable {
  table: TableState;
  play: Play<Shapes>;
  screens: Screens<Shapes>;
  stage: Stage<Shapes>;
}

/** What to draw, which may be a little behind the table. */
export interface Shot extends SceneProps<Shapes> {
  /** Whether a beat has the screen to itself. */
  spotlit: boolean;
}

type GameParts = [Screens<Shapes>, Stage<Shapes>, components: unknown];

/** Follows one table as a spectator, and turns its events into beats. */
export class TableFeed {
  readonly connection: Connection;
  readonly beats = new BeatQueue<Omit<SceneProps<Shapes>, "step">>();
  loaded?: LoadedTable;
  /** Why the game's code could not be fetched. */
  fault?: unknown;
  /** When the latest state came, by `performance.now`. */
  heardAt = 0;
  shownAt = 0;
  private movedAt = 0;
  private turnBeganAt = 0;
  private resultDue = false;
  private parts?: GameParts | "loading";
  private closed = false;

  constructor(
    readonly id: string,
    token: string | null,
    private readonly onChange: () => void,
  ) {
    this.connection = new Connection(id, token, () => this.receive());
    this.connection.open();
  }

  close(): void {
    this.closed = true;
    this.connection.close();
  }

  /** Whether it has nothing more to show. */
  get finished(): boolean {
    const over = this.loaded?.table.status === "over";
    return !!this.connection.refusal || (over && !this.resultDue && this.beats.empty);
  }

  candidate(now: number): Candidate {
    const { id, movedAt, turnBeganAt, shownAt } = this;
    const hasHighlight = this.beats.hasHighlight || this.resultDue;
    return { id, movedAt, turnBeganAt, shownAt, hasHighlight, busy: !!this.shot(now)?.spotlit };
  }

  /** For the table that has the screen. Its result follows its last beat. */
  play(now: number): void {
    this.shownAt = now;
    if (this.resultDue && this.beats.empty && this.loaded) {
      const { table, play } = this.loaded;
      this.beats.add(table.seq, [{ beat: major(RESULT_MS), content: { play } }], now);
      this.resultDue = false;
    }
    this.beats.start(now);
  }

  shot(now: number): Shot | undefined {
    const current = this.beats.current(now);
    if (current) return { ...current.content, step: current.step, spotlit: current.beat.weight !== "minor" };
    return this.loaded && { play: this.loaded.play, step: 0, spotlit: false };
  }

  private receive(): void {
    const { table } = this.connection;
    if (table && table.status !== "lobby" && table !== this.loaded?.table) {
      this.heardAt = performance.now();
      if (!this.parts) this.load(table.game);
      else if (this.parts !== "loading") this.add(table, this.parts);
    }
    this.onChange();
  }

  private async load(game: string): Promise<void> {
    this.parts = "loading";
    const { load, loadStage } = gameEntry(game);
    while (this.parts === "loading" && !this.closed && !this.fault) {
      try {
        this.parts = await Promise.all([load(), loadStage(), this.connection.call("GET", "/components")]);
      } catch (error) {
        if (error instanceof ApiError) await sleep(Math.max(RETRY_MS, error.waitMs));
        else this.fault = error;
      }
    }
    if (!this.closed) this.receive();
  }

  private add(table: TableState, [screens, stage, components]: GameParts): void {
    const [before, play, now] = [this.loaded, spectate(table, components, this.connection), Date.now()];
    this.loaded = { table, play, screens, stage };
    if (before && table.seq === before.table.seq) return;
    const undone = before && table.taken_back.length > before.table.taken_back.length;
    if (table.abandoned || undone) this.beats.clear();
    // A TV that comes to a game shows it as it stands, unless it has only just begun.
    const opening = play.view.turns === 0 && table.status === "playing" ? play.events[0]?.seq : undefined;
    const news = play.events.filter(({ seq }) => (before ? seq > before.table.seq : seq === opening));
    const beats = (table.abandoned ? [] : news).flatMap((event) => {
      const beat = stage.beat(event, play);
      return beat ? [{ beat, content: { play, event } }] : [];
    });
    this.beats.add(table.seq, beats, now);
    this.movedAt = now;
    if (play.view.turns !== before?.play.view.turns) this.turnBeganAt = now;
    this.resultDue ||= table.status === "over" && before?.table.status === "playing";
  }
}

function spectate(table: TableState, components: unknown, connection: Connection): Play<Shapes> {
  const events = table.events as Play<Shapes>["events"];
  return {
    view: table.view as Shapes["view"],
    preview: table.preview,
    components,
    seats: table.seats,
    events,
    movedAt: events.at(-1)?.seq ?? 0,
    draftKey: "",
    connection,
    send: async () => false,
  };
}
