import { useState } from "preact/hooks";
import type { OwnedCard } from "../../../../generated/rockening-extension";
import { Button } from "../../../../ui/controls/Button";
import { Icon } from "../../../../ui/graphics/Icon";
import { Sheet } from "../../../../ui/overlays/Sheet";
import { toast, toastError } from "../../../../ui/overlays/Toast";
import { callCollection, type OpenCollection } from "../api";
import { cardCount, isolated } from "../text";
import { CardBrowser, type SearchProps } from "./CardBrowser";
import { Export, type Exported } from "./Export";
import { isNarrowed } from "./search";

const ORIGINS = { starter: "Starter card", made: "Made by you", imported: "Imported", bot: "From a bot" };

const source = ({ received_from, origin }: OwnedCard) =>
  received_from === null ? ORIGINS[origin] : `From ${isolated(received_from)}`;

export function Cards(props: SearchProps) {
  const { collection, search } = props;
  const [exporting, setExporting] = useState(false);
  const exported = useState<Exported | null>(null);
  return (
    <>
      <div class="tools row">
        <a class="button primary" href={collection.href("make")}>
          <Icon name="plus" />
          Make a card
        </a>
        <Button onClick={() => setExporting(true)}>Export or print</Button>
      </div>
      <TopUp collection={collection} />
      <CardBrowser
        {...props}
        under={(owned) => (
          <p class="caption row">
            <span class="grow">{source(owned)}</span>
            {collection.deck.some(({ id }) => id === owned.card.id) && <b>In deck</b>}
          </p>
        )}
      />
      {exporting && (
        <Sheet title="Export or print" onClose={() => setExporting(false)}>
          <Export collection={collection} exported={exported} />
          <h3>On paper</h3>
          <div class="action-bar">
            <a class="button" href={collection.href("print", "deck")}>
              Print the deck
            </a>
            <a class="button" href={collection.href("print")}>
              {isNarrowed(search) ? "Print those found" : "Print all cards"}
            </a>
          </div>
        </Sheet>
      )}
    </>
  );
}

export function TopUp({ collection }: { collection: OpenCollection }) {
  const { top_up, cards } = collection.profile;
  async function topUp() {
    await callCollection(collection.key, "POST", "top-up");
    toast(`Added ${cardCount(top_up)} from the standard set.`);
    collection.refresh();
  }
  return top_up === 0 ? null : (
    <div class="cutting note row wrap">
      <p class="grow">You are down to {cardCount(cards)}.</p>
      <Button onClick={() => topUp().catch(toastError)}>Top up to {cards + top_up}</Button>
    </div>
  );
}
