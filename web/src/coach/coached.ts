/** The tables at which this browser has the coach speak up unasked. */
import { load, save, useSavedEntry } from "../ui/storage";

// The release kept a list here for each guided game, and such a game now goes on with the coach.
const KEY = "guides";

export const useCoached = (table: string) => useSavedEntry(KEY, table)[0] !== undefined;
export const startCoaching = (table: string) => save(KEY, { ...load(KEY, {}), [table]: [] });
export const stopCoaching = (table: string) => save(KEY, { ...load(KEY, {}), [table]: undefined });
