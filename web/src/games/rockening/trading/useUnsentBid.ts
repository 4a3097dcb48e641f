import type { Draft } from "../../../generated/rockening";
import { loadDraft, useDraft } from "../../useDraft";
import { lastEvent, type Play } from "../types";

/** `auction` is the seq of the offer that it answers. */
type Unsent = { auction: number; draft: Draft } | null;

const NAME = "bid";

/** A bid that is being put together. The browser keeps it for this person and this auction. */
export function useUnsentBid(play: Play): [Draft | null, (draft: Draft | null) => void] {
  const auction = lastEvent(play, "offered")?.seq ?? 0;
  const [saved, setSaved] = useDraft<Unsent>(play, NAME, null);
  return [saved?.auction === auction ? saved.draft : null, (draft) => setSaved(draft && { auction, draft })];
}

/** Whether I began a bid in that auction, and neither sent nor cancelled it. */
export const wasDrafting = (play: Play, auction: number) =>
  loadDraft<Unsent>(play, NAME, null)?.auction === auction;
