/** The tables at which this browser has the coach speak up unasked. */
import { load, save, useSavedEntry } from "../ui/storage";

// The release kept a list here for each guided game, and such a game now goes on with the coach.
const KEY = "guides";

export const useCoached = (table: string) => useSavedEntry(KEY, table)[0] !== undefined;
export const startCoaching = (table: string) => save(KEY, { ...load(KEY, {}), [table]: [] });

/** Whether I have sent the coach away from that table, until I call it back. */
export function useCoachAway(table: string): [boolean, (away: boolean) => void] {
  const [away, setAway] = useSavedEntry<true>("coach-away", table);
  return [away === true, (next) => setAway(next || undefined)];
}
