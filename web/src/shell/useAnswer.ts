import { useEffect, useState } from "preact/hooks";
import { pause, Refusal } from "./api";

/** The answer to a call, asked again until the server can give one, and anew when `key` changes. */
export function useAnswer<T>(ask: () => Promise<T>, key: unknown = null): { value?: T; error?: Error } {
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
        if (!(outcome.error instanceof Refusal && outcome.error.passing)) return;
        await pause(Math.max(1500, outcome.error.waitMs));
      }
    })();
    return () => {
      wanted = false;
    };
  }, [key]);
  return answer;
}
