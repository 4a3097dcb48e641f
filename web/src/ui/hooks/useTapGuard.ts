import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 400;

/** The class "unarmed" for a moment after `step` changes, with which CSS blocks the second half of a double tap. */
export function useTapGuard(step = ""): string | undefined {
  const [armedFor, setArmedFor] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setArmedFor(step), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [step]);
  return armedFor === step ? undefined : "unarmed";
}
