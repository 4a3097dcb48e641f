/** Which of several tables has the screen. Times are in milliseconds. */

export interface Candidate {
  id: string;
  /** Whether it is in the middle of something that must not be cut. */
  busy: boolean;
  /** Whether something big, such as a performance or the result, is waiting to be shown. */
  hasHighlight: boolean;
  movedAt: number;
  turnBeganAt: number;
  /** When it last had the screen. */
  shownAt: number;
}

export interface Featured {
  id: string;
  since: number;
}

const LEAST_MS = 8000;
/** After this long a table gives way at its next break, and after the longest without one. */
const [FAIR_SHARE_MS, LONGEST_MS] = [20_000, 60_000];
/** A break is the start of a turn, or a lull. */
const [NEW_TURN_MS, LULL_MS] = [1500, 8000];

export function chooseFeatured(tables: Candidate[], last: Featured | null, now: number): Featured | null {
  const current = tables.find(({ id }) => id === last?.id);
  const others = tables.filter((it) => it !== current).sort((a, b) => a.shownAt - b.shownAt);
  const exciting = others.find(({ hasHighlight }) => hasHighlight);
  const moving = others.find(({ movedAt, shownAt }) => movedAt > shownAt);
  const feature = (table?: Candidate) => table && { id: table.id, since: now };
  if (!last || !current) return feature(exciting ?? moving ?? others[0]) ?? null;

  const stay = now - last.since;
  if (current.busy || stay < LEAST_MS) return last;
  if (stay >= LONGEST_MS) return feature(exciting ?? moving) ?? last;
  if (current.hasHighlight) return last;
  const atBreak = now - current.turnBeganAt < NEW_TURN_MS || now - current.movedAt >= LULL_MS;
  return feature(exciting ?? (stay >= FAIR_SHARE_MS && atBreak ? moving : undefined)) ?? last;
}
