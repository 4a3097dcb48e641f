import { useEffect, useState } from "preact/hooks";
import type { PageLink } from "../generated/api";
import { useAsync } from "../net/useAsync";

const RECHECK_MS = 5000;

/** The link that joins. Nothing tells a TV that the server has been opened to the wifi, so it keeps asking. */
export function useLink(ask: () => Promise<PageLink | undefined>, key: unknown): PageLink | undefined {
  const [checks, setChecks] = useState(0);
  const { value } = useAsync(ask, `${key} ${checks}`);
  useEffect(() => {
    const timer = value?.local_only ? setTimeout(() => setChecks(checks + 1), RECHECK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [value]);
  return value;
}
