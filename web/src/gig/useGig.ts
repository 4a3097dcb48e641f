import type { Gig } from "../generated/rooms";
import { call } from "../net/api";
import type { Session } from "../net/session";
import { usePolled } from "../net/useAsync";

const REFRESH_MS = 20_000;

/** It is asked for again, so that friends' results and the next day's gig come by themselves. */
export function useGig(game: string, day: string | undefined, token: string | null) {
  const ask = async () => (day ? call<Gig>(`gigs/${game}/${day}`, { token }) : undefined);
  return usePolled(ask, token, () => !!day && REFRESH_MS);
}

/** The gig that this table is a try at, if it is one. A watcher is shown nobody's tries. */
export function useGigOf({ table, connection }: Session): Gig | undefined {
  return useGig(table.game, table.gig?.day, table.seat === null ? null : connection.token).latest;
}
