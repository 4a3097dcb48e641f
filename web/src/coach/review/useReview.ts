import { useEffect, useState } from "preact/hooks";
import type { Mistake, Review } from "../../generated/coach";
import { ApiError, call, sleep } from "../../net/api";

const SHOWN = 3;
const PAUSE_MS = 100;
const RETRY_MS = 1500;

/** The slices so far, joined. */
export interface Progress extends Review {
  error?: Error;
}

interface Job {
  progress: Progress;
  listeners: Set<(progress: Progress) => void>;
}

/** Kept outside the component, so that a review goes on loading while another screen is open. */
const jobs = new Map<string, Job>();

async function run(job: Job, table: string, token: string | null) {
  while (job.progress.next !== null && !job.progress.error) {
    const { next, chances, mistakes } = job.progress;
    try {
      const slice = await call<Review>(`tables/${table}/review?start=${next}`, { token });
      job.progress = {
        ...slice,
        chances: [...chances, ...slice.chances],
        mistakes: [...mistakes, ...slice.mistakes],
      };
    } catch (error) {
      if (error instanceof ApiError && error.retryable) await sleep(RETRY_MS);
      else job.progress = { ...job.progress, error: error as Error };
    }
    for (const listener of job.listeners) listener(job.progress);
    await sleep(PAUSE_MS);
  }
}

function jobFor(table: string, token: string | null): Job {
  const key = `${table} ${token}`;
  let job = jobs.get(key);
  if (!job || job.progress.error) {
    job = { progress: { moves: 0, next: 0, chances: [], mistakes: [] }, listeners: new Set() };
    jobs.set(key, job);
    run(job, table, token);
  }
  return job;
}

export function useReview(table: string, token: string | null): Progress {
  const [job] = useState(() => jobFor(table, token));
  const [progress, setProgress] = useState(job.progress);
  useEffect(() => {
    job.listeners.add(setProgress);
    setProgress(job.progress);
    return () => job.listeners.delete(setProgress);
  }, [job]);
  return progress;
}

/** One from a turn at most, since the steps of one bad plan would fill the list. */
export function costliest(mistakes: Mistake[]): Mistake[] {
  const ranked = mistakes.toSorted((a, b) => b.cost - a.cost);
  return ranked.filter((one) => ranked.find(({ turn }) => turn === one.turn) === one).slice(0, SHOWN);
}
