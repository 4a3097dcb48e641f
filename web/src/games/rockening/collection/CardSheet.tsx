import type { CardStory, OwnedCard } from "../../../generated/rockening-extension";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Sheet } from "../../../ui/Sheet";
import { toast, toastError } from "../../../ui/Toast";
import { Card } from "../Card";
import { Listen } from "../Listen";
import { cardTune } from "../tune";
import { DeckButton } from "./DeckButton";
import { Holds } from "./Holds";
import { ask, type Me, useLatest } from "./me";
import { day, isolated } from "./words";

const BEGINNINGS = {
  starter: "Dealt as a starter card",
  made: "Made at home",
  imported: "Imported from a list",
  bot: "Brought to a game by a bot",
};

interface Props {
  me: Me;
  owned: OwnedCard;
  onClose: () => void;
}

export function CardSheet({ me, owned, onClose }: Props) {
  const { id } = owned.card;
  const { value, error } = useLatest(() => ask<CardStory>(me.key, "GET", `cards/${id}`), me.version);
  if (error) {
    return (
      <Sheet title="No card" onClose={onClose}>
        <p role="alert">{error.message}</p>
      </Sheet>
    );
  }
  // The card shows at once, and its story follows.
  const { card, locked, origin, held_by } = value?.owned ?? owned;

  async function remove() {
    await ask(me.key, "DELETE", `cards/${id}`);
    onClose();
    toast(`${isolated(card.band)} has left your collection.`);
    me.refresh();
  }

  return (
    <Sheet title={isolated(card.band)} onClose={onClose}>
      <div class="close-up">
        <Card card={card} size="large" />
        <div class="stack">
          <DeckButton me={me} card={card} />
          <Listen tune={cardTune(card)}>Hear them play</Listen>
          {locked ? (
            <Button whyNot={locked}>Edit</Button>
          ) : (
            <a class="button" href={me.href("edit", id)}>
              Edit
            </a>
          )}
          {locked && <p class="small muted">{locked}</p>}
          <h3>Where it came from</h3>
          <ol class="story">
            <li>
              <time>{value ? day(value.created_at) : "…"}</time> {BEGINNINGS[origin]}
            </li>
            {value?.handovers.map(({ at, giver, taker }) => (
              <li key={at}>
                <time>{day(at)}</time> Traded by <bdi>{giver}</bdi> to <bdi>{taker}</bdi>
              </li>
            ))}
          </ol>
        </div>
      </div>
      <Holds
        holds={me.profile.holds.filter(({ table }) => table === held_by)}
        profileKey={me.key}
        onLeft={me.refresh}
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
