/** What one person has dismissed: all up to the move `upTo`, and some later moves. */
export interface Seen {
  upTo: number;
  also: number[];
}

/** Older notices than these are left to the log, so that nobody has to tap through a backlog. */
const MOST_NOTICES = 3;

/** The moves that are still to be told of, newest first. `moves` is oldest first. */
export function unseen(moves: number[], { upTo, also }: Seen): number[] {
  const recent = moves.filter((seq) => seq > upTo).slice(-MOST_NOTICES);
  return recent.filter((seq) => !also.includes(seq)).reverse();
}

export function dismissing(seq: number, moves: number[], seen: Seen): Seen {
  const next = { upTo: seen.upTo, also: [...seen.also, seq].sort((a, b) => a - b).slice(-MOST_NOTICES) };
  return unseen(moves, next).length ? next : { upTo: Math.max(seq, ...moves), also: [] };
}
