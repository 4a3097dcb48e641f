import { useEffect, useMemo, useState } from "preact/hooks";

/** Whether there is room for the log beside the table. */
export function useWide(): boolean {
  const query = useMemo(() => matchMedia("(min-width: 1100px)"), []);
  const [wide, setWide] = useState(query.matches);
  useEffect(() => {
    const follow = () => setWide(query.matches);
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, [query]);
  return wide;
}
