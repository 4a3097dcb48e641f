import { useEffect } from "preact/hooks";
import type { Draft } from "../../../generated/rockening";
import { useSavedEntry } from "../../../ui/storage";
import type { Play } from "../types";

/** A bid that is being put together. The browser keeps it for this person, until this auction ends. */
export function useUnsentBid({ connection, view }: Play): [Draft | null, (draft: Draft | null) => void] {
  // By token, as a seat may pass to somebody else. A card is offered at most once a turn.
  const owner = `${connection?.id} ${connection?.token}`;
  const auction = view.auction && `${view.turns} ${view.auction.card.id}`;
  const [saved, setSaved] = useSavedEntry<{ auction: string; draft: Draft }>("rockening-bids", owner);
  useEffect(() => {
    if (saved && saved.auction !== auction) setSaved(undefined);
  }, [auction]);
  return [
    saved?.auction === auction ? saved.draft : null,
    (draft) => setSaved(draft && auction && connection ? { auction, draft } : undefined),
  ];
}
