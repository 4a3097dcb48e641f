import type { Card } from "../../../../generated/rockening-extension";
import { Button } from "../../../../ui/controls/Button";
import { toastError } from "../../../../ui/overlays/Toast";
import { callCollection, type OpenCollection } from "../api";

export function DeckButton({ collection, card }: { collection: OpenCollection; card: Card }) {
  const inDeck = collection.deck.some(({ id }) => id === card.id);
  const toggle = () =>
    callCollection(collection.key, inDeck ? "DELETE" : "PUT", `deck/${card.id}`).then(
      collection.refreshDeck,
      toastError,
    );
  return (
    <Button class="deck-button" icon={inDeck ? "check" : "plus"} pressed={inDeck} onClick={toggle}>
      {inDeck ? "In deck" : "Add to deck"}
      <span class="unseen">: {card.band}</span>
    </Button>
  );
}
