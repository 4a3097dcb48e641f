import { useEffect, useMemo, useState } from "preact/hooks";

export function useMedia(condition: string): boolean {
  const query = useMemo(() => matchMedia(condition), [condition]);
  const [matches, setMatches] = useState(query.matches);
  useEffect(() => {
    const follow = () => setMatches(query.matches);
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, [query]);
  return matches;
}

/** Whether there is room for the log beside the table. */
export const useWide = () => useMedia("(min-width: 1100px)");
