import type { Card } from "../../../generated/rockening-extension";
import { Button } from "../../../ui/Button";
import { toastError } from "../../../ui/Toast";
import { ask, type Me } from "./me";

export function DeckButton({ me, card }: { me: Me; card: Card }) {
  const inDeck = me.deck.some(({ id }) => id === card.id);
  const toggle = () =>
    ask(me.key, inDeck ? "DELETE" : "PUT", `deck/${card.id}`).then(me.refreshDeck, toastError);
  return (
    <Button class="deck-button" icon={inDeck ? "check" : "plus"} pressed={inDeck} onClick={toggle}>
      {inDeck ? "In deck" : "Add to deck"}
      <span class="unseen">: {card.band}</span>
    </Button>
  );
}
