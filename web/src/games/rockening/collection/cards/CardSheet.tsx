import type { CardStory, OwnedCard } from "../../../../generated/rockening-extension";
import { Button } from "../../../../ui/controls/Button";
import { Confirm } from "../../../../ui/controls/Confirm";
import { Sheet } from "../../../../ui/overlays/Sheet";
import { toast, toastError } from "../../../../ui/overlays/Toast";
import { Card } from "../../cards/Card";
import { ListenButton } from "../../cards/ListenButton";
import { cardTune } from "../../tune";
import { callCollection, type OpenCollection, useLatest } from "../api";
import { Holds } from "../Holds";
import { formatDate, isolated } from "../text";
import { DeckButton } from "./DeckButton";

const BEGINNINGS = {
  starter: "Dealt as a starter card",
  made: "Made at home",
  imported: "Imported from a list",
  bot: "Brought to a game by a bot",
};

interface Props {
  collection: OpenCollection;
  owned: OwnedCard;
  onClose: () => void;
}

export function CardSheet({ collection, owned, onClose }: Props) {
  const { id } = owned.card;
  const { value, error } = useLatest(
    () => callCollection<CardStory>(collection.key, "GET", `cards/${id}`),
    collection.version,
  );
  if (error) {
    return (
      <Sheet title="No card" onClose={onClose}>
        <p role="alert">{error.message}</p>
      </Sheet>
    );
  }
  // The card is shown at once, and its history when that has loaded.
  const { card, locked, origin, held_by } = value?.owned ?? owned;

  async function remove() {
    await callCollection(collection.key, "DELETE", `cards/${id}`);
    onClose();
    toast(`${isolated(card.band)} has left your collection.`);
    collection.refresh();
  }

  return (
    <Sheet title={isolated(card.band)} onClose={onClose}>
      <div class="close-up">
        <Card card={card} size="large" />
        <div class="stack">
          <DeckButton collection={collection} card={card} />
          <ListenButton tune={cardTune(card)}>Hear them play</ListenButton>
          {locked ? (
            <Button whyNot={locked}>Edit</Button>
          ) : (
            <a class="button" href={collection.href("edit", id)}>
              Edit
            </a>
          )}
          {locked && <p class="small muted">{locked}</p>}
          <h3>Where it came from</h3>
          <ol class="story">
            <li>
              <time>{value ? formatDate(value.created_at) : "…"}</time> {BEGINNINGS[origin]}
            </li>
            {value?.handovers.map(({ at, giver, taker }) => (
              <li key={at}>
                <time>{formatDate(at)}</time> Traded by <bdi>{giver}</bdi> to <bdi>{taker}</bdi>
              </li>
            ))}
          </ol>
        </div>
      </div>
      <Holds
        holds={collection.profile.holds.filter(({ table }) => table === held_by)}
        profileKey={collection.key}
        onLeft={collection.refresh}
      />
      <details>
        <summary>All that is on the card</summary>
        <ul>
          {card.members.map(({ name, roles }, n) => (
            <li key={n}>
              <b>{isolated(name)}</b> {isolated(roles.join(", "))}
            </li>
          ))}
        </ul>
        <p>{card.genres.join(", ")}</p>
        <p class="typed" dir="auto">
          {card.flavour}
        </p>
      </details>
      {!locked && (
        <Confirm action="Remove this card" onYes={() => remove().catch(toastError)}>
          <bdi>{card.band}</bdi> leaves your collection for good{card.photo && ", and its photo too"}.
        </Confirm>
      )}
    </Sheet>
  );
}
