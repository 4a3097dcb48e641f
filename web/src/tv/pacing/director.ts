import { useLayoutEffect, useState } from "preact/hooks";
import { chooseFeatured, type Featured } from "./featured";
import { type Shot, TableFeed } from "./tableFeed";

const TICK_MS = 100;

/** Follows several tables, and says at each moment which has the screen and what it shows. */
class Director {
  readonly feeds = new Map<string, TableFeed>();
  /** The tables that have something to show. */
  running: TableFeed[] = [];
  featured?: TableFeed;
  shot?: Shot;
  /** Whether a table may have the screen. */
  eligible: (feed: TableFeed) => boolean = () => true;
  private choice: Featured | null = null;

  constructor(
    private readonly token: string | null,
    private readonly redraw: () => void,
  ) {}

  /** A table that is no longer listed is followed until it has shown its result, or a new one begins. */
  follow(ids: string[]): void {
    const added = ids.filter((id) => !this.feeds.has(id));
    for (const [id, feed] of this.feeds) {
      const outdated = added.length > 0 && feed.loaded?.table.status === "over";
      if (ids.includes(id) || !(feed.finished || outdated || !feed.loaded)) continue;
      feed.close();
      this.feeds.delete(id);
    }
    for (const id of added) this.feeds.set(id, new TableFeed(id, this.token, this.redraw));
  }

  /** Moves the show on to that time. Returns whether the picture has changed. */
  advance(now: number): boolean {
    const picture = () => [
      this.featured,
      this.running.length,
      this.shot?.play,
      this.shot?.event,
      this.shot?.step,
    ];
    const before = picture();
    for (const feed of this.feeds.values()) {
      if (feed === this.featured) feed.beats.expire(now);
      else if (this.featured) feed.beats.expireUnseen(now);
    }
    this.running = [...this.feeds.values()].filter((it) => it.loaded && !it.finished && this.eligible(it));
    const candidates = this.running.map((feed) => feed.candidate(now));
    this.choice = chooseFeatured(candidates, this.choice, now);
    this.featured = this.feeds.get(this.choice?.id ?? "");
    this.featured?.play(now);
    this.shot = this.featured?.shot(now);
    return picture().some((part, n) => part !== before[n]);
  }
}

export function useDirector(ids: string[], token: string | null, eligible?: Director["eligible"]): Director {
  const [, setDraws] = useState(0);
  const redraw = () => setDraws((draws) => draws + 1);
  const [director] = useState(() => new Director(token, redraw));
  useLayoutEffect(() => {
    const timer = setInterval(() => director.advance(Date.now()) && redraw(), TICK_MS);
    return () => {
      clearInterval(timer);
      for (const feed of director.feeds.values()) feed.close();
    };
  }, []);
  if (eligible) director.eligible = eligible;
  director.follow(ids);
  director.advance(Date.now());
  for (const { fault } of director.feeds.values()) if (fault) throw fault;
  return director;
}
