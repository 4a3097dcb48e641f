import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

/** Tells a live table's frame whether its game is still showing something. Lessons and replays have no talk. */
export const Suspense = createContext((_showing: boolean) => {});

/** While `showing`, the bots' lines wait, as one could give away how it comes out. */
export function useSuspense(showing: boolean): void {
  const tell = useContext(Suspense);
  useLayoutEffect(() => {
    tell(showing);
    return () => tell(false);
  }, [showing]);
}
