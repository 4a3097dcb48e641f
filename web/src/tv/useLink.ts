import type { PageLink } from "../generated/api";
import { usePolled } from "../net/useAsync";

const RECHECK_MS = 5000;

/** The link that joins. Nothing tells a TV that the server has been opened to the wifi, so it keeps asking. */
export function useLink(ask: () => Promise<PageLink | undefined>, key: unknown): PageLink | undefined {
  return usePolled(ask, key, (link) => !!link?.local_only && RECHECK_MS).value;
}
