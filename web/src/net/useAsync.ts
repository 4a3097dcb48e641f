import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, sleep } from "./api";

/** The result of an async call. It is retried after a temporary failure, and run again when `key` changes. */
export function useAsync<T>(ask: () => Promise<T>, key: unknown = null): { value?: T; error?: Error } {
  const [answer, setAnswer] = useState<{ value?: T; error?: Error }>({});
  useEffect(() => {
    let wanted = true;
    (async () => {
      while (wanted) {
        const outcome: { value?: T; error?: Error } = await ask().then(
          (value) => ({ value }),
          (error) => ({ error }),
        );
        if (wanted) setAnswer(outcome);
        if (!(outcome.error instanceof ApiError && outcome.error.retryable)) return;
        await sleep(Math.max(1500, outcome.error.waitMs));
      }
    })();
    return () => {
      wanted = false;
    };
  }, [key]);
  return answer;
}

/**
 * As `useAsync`, but it asks again `waitMs` after each answer, so that requests never overlap. `latest` outlasts
 * a failure.
 */
export function usePolled<T>(ask: () => Promise<T>, key: unknown, waitMs: (value?: T) => number | false) {
  const [refreshes, setRefreshes] = useState(0);
  const refresh = () => setRefreshes((count) => count + 1);
  const answer = useAsync(ask, `${key} ${refreshes}`);
  const latest = useRef(answer.value);
  latest.current = answer.value ?? latest.current;
  useEffect(() => {
    const wait = waitMs(answer.value);
    const timer = wait ? setTimeout(refresh, wait) : undefined;
    return () => clearTimeout(timer);
  }, [answer]);
  return { ...answer, latest: latest.current, refresh };
}
