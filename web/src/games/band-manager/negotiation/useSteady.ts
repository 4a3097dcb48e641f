import { useLayoutEffect, useRef, useState } from "preact/hooks";

const LOOK_AGAIN_MS = 500;

/**
 * The class "unarmed" for a moment after a usable button comes to stand for other terms, so that a tap
 * meant for the old ones does not land on the new. `terms` names them, and is null while there are none.
 */
export function useSteady(terms: string | null): string | undefined {
  const before = useRef(terms);
  const [shaken, setShaken] = useState(false);
  useLayoutEffect(() => {
    const swapped = before.current !== null && terms !== null && before.current !== terms;
    before.current = terms;
    setShaken(swapped);
    const timer = swapped ? setTimeout(() => setShaken(false), LOOK_AGAIN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [terms]);
  return shaken ? "unarmed" : undefined;
}
