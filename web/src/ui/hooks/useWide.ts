import { useMemo, useState } from "preact/hooks";
import { useListener } from "./useListener";

export function useMedia(condition: string): boolean {
  const query = useMemo(() => matchMedia(condition), [condition]);
  const [matches, setMatches] = useState(query.matches);
  useListener(query, "change", () => setMatches(query.matches));
  return matches;
}

/** Whether there is room for the log beside the table. */
export const useWide = () => useMedia("(min-width: 1100px)");
