import { useState } from "preact/hooks";
import { Button } from "../../../../ui/controls/Button";
import { Sheet } from "../../../../ui/overlays/Sheet";
import { toastError } from "../../../../ui/overlays/Toast";
import { callCollection, type OpenCollection } from "../api";
import { Choice } from "../Field";
import { Holds } from "../Holds";
import { formatNumber } from "../text";
import { CardBrowser } from "./CardBrowser";
import { TopUp } from "./Cards";
import { DeckButton } from "./DeckButton";
import { EVERYTHING, type Search, SHOWS, type Show } from "./search";

// For the wording only: the server holds a deck to these.
const [FEWEST, USUAL, MOST] = [6, 20, 60];

const PICKS = [
  ["fights", "Most fights"],
  ["win_share", "Best win rate"],
  ["newest", "Newest"],
  ["random", "At random"],
] as const;

export function Deck({ collection }: { collection: OpenCollection }) {
  const { deck, profile } = collection;
  // In a large collection, the deck would be lost among the rest.
  const start: Search = { ...EVERYTHING, sort: "fights", show: profile.cards > MOST ? "deck" : "all" };
  const [search, setSearch] = useState(start);
  const [picking, setPicking] = useState(false);
  const best = deck.slice(0, 5).map(({ fights }) => fights);
  return (
    <>
      <section class="deck-bar row" aria-label="Your deck" aria-live="polite">
        <p>
          <b>{deck.length}</b> <span>in the deck</span>
        </p>
        <p class={profile.deck_warnings.length ? "grow amiss" : "grow"}>
          <b>{formatNumber(best.reduce((sum, fights) => sum + fights, 0))}</b>{" "}
          <span>fights in the best five</span>
          <small>{best.join(" + ")}</small>
        </p>
        <Button onClick={() => setPicking(true)}>Pick for me</Button>
      </section>
      <p class="verdict">
        {deck.length < FEWEST ? (
          <b class="warning">A deck needs at least {FEWEST} cards.</b>
        ) : profile.deck_warnings.length ? (
          <b class="warning">{profile.deck_warnings.join(" ")}</b>
        ) : (
          "This deck is ready, and can reach Deadline. It comes with you to your next game."
        )}
      </p>
      {profile.cards > MOST && (
        <p class="small">To add cards, switch the list from “In the deck” to “Not in the deck”.</p>
      )}
      <TopUp collection={collection} />
      <Holds holds={profile.holds} profileKey={collection.key} onLeft={collection.refresh} />
      <CardBrowser
        collection={collection}
        search={search}
        onSearch={setSearch}
        under={({ card }) => <DeckButton collection={collection} card={card} />}
      />
      {picking && <Picker collection={collection} onClose={() => setPicking(false)} />}
    </>
  );
}

function Picker({ collection, onClose }: { collection: OpenCollection; onClose: () => void }) {
  const [by, setBy] = useState<(typeof PICKS)[number][0]>("fights");
  const [show, setShow] = useState<Show>("all");
  const [size, setSize] = useState(String(USUAL));
  async function pick(event: Event) {
    event.preventDefault();
    await callCollection(collection.key, "POST", "deck/pick", { by, show, size: Number(size) });
    collection.refresh();
    onClose();
  }
  return (
    <Sheet title="Pick for me" onClose={onClose}>
      <form class="stack" onSubmit={(event) => pick(event).catch(toastError)}>
        <p class="muted">This takes the place of your deck. Every card stays in your collection.</p>
        <Choice label="Pick" value={by} choices={PICKS} onChoice={setBy} />
        <div class="pair">
          <Choice label="From" value={show} choices={SHOWS} onChoice={setShow} />
          <label class="field">
            <span>
              Cards, {FEWEST} to {MOST}
            </span>
            <input
              type="number"
              required
              min={FEWEST}
              max={MOST}
              value={size}
              onInput={(event) => setSize(event.currentTarget.value)}
            />
          </label>
        </div>
        <Button kind="primary" submit>
          Pick the deck
        </Button>
      </form>
    </Sheet>
  );
}
