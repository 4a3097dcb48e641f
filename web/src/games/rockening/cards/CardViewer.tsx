import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { BotStyle } from "../../../coach/Character";
import type { Card as GameCard } from "../../../generated/rockening";
import { PlayerName } from "../../../table/PlayerName";
import { Sheet } from "../../../ui/overlays/Sheet";
import { capitalise, count } from "../../../ui/text";
import { nameOf } from "../../screens";
import { HandSheet } from "../hand/HandSheet";
import { Members } from "../table/parts";
import { status } from "../text/prompt";
import { cardTune } from "../tune";
import { isolated, type Props } from "../types";
import { Card, CardBack } from "./Card";
import { CardRow } from "./CardRow";
import { ListenButton } from "./ListenButton";

interface ViewerTarget {
  card?: GameCard;
  seats?: number[];
  /** My hand, with what it amounts to. */
  goal?: boolean;
}

/** Opens a card at full size, or what is known of some players' cards. */
export const CardViewerContext = createContext<(wanted: ViewerTarget) => void>(() => {});

/** Owns the card sheets for all phases, so that another player's move does not close one. */
export function CardViewer({ play, children }: Props & { children: ComponentChildren }) {
  const [{ card, seats, goal }, setOpen] = useState<ViewerTarget>({});
  const [look] = useState(() => (wanted: ViewerTarget) => setOpen((open) => ({ ...open, ...wanted })));
  const [only] = seats?.length === 1 ? seats : [];
  return (
    <CardViewerContext.Provider value={look}>
      {children}
      {seats && (
        <Sheet
          title={only === undefined ? "In order of play" : capitalise(nameOf(play, only))}
          onClose={() => setOpen({})}
        >
          {only === undefined ? (
            <PlayerList play={play} seats={seats} />
          ) : (
            <>
              <BotStyle seat={play.seats[only]} game="rockening" />
              <Holdings play={play} seat={only} />
            </>
          )}
        </Sheet>
      )}
      {goal && <HandSheet play={play} onClose={() => setOpen({})} />}
      {card && (
        <Sheet title={isolated(card.band)} onClose={() => setOpen({ seats, goal })}>
          <div class="close-up">
            <Card card={card} size="large" />
          </div>
          <Members card={card} />
          <ListenButton tune={cardTune(card)}>Hear them play</ListenButton>
        </Sheet>
      )}
    </CardViewerContext.Provider>
  );
}

/** A card that opens at full size. With `flies`, it is seen to come from wherever it was. */
export function CardThumbnail({ card, flies }: { card: GameCard; flies?: boolean }) {
  const look = useContext(CardViewerContext);
  return (
    <button type="button" class="peek" onClick={() => look({ card })}>
      <Card card={card} piece={flies ? card.id : undefined} />
    </button>
  );
}

function Cards({ cards, hidden = 0 }: { cards: GameCard[]; hidden?: number }) {
  return (
    <div class="cards">
      {cards.map((card) => (
        <CardThumbnail key={card.id} card={card} />
      ))}
      {Array.from({ length: hidden }, (_, n) => (
        <CardBack key={n} />
      ))}
    </div>
  );
}

interface CardListProps {
  cards: GameCard[];
  notes?: (card: GameCard) => string[];
  flies?: boolean;
}

/** Cards that can be read at a phone's width. Each opens at full size. */
export function CardList({ cards, notes, flies }: CardListProps) {
  const look = useContext(CardViewerContext);
  return !cards.length ? null : (
    <div class="card-list">
      {cards.map((card) => (
        <button key={card.id} type="button" onClick={() => look({ card })}>
          <CardRow card={card} notes={notes?.(card)} piece={flies ? card.id : undefined} />
        </button>
      ))}
    </div>
  );
}

export function KnownHand({ play, seat }: Props & { seat: number }) {
  const { held = [], hand_size = 0 } = play.view.players[seat] ?? {};
  const cards = seat === play.view.seat ? play.view.hand : held;
  return <Cards cards={cards} hidden={hand_size - cards.length} />;
}

function PlayerList({ play, seats }: Props & { seats: number[] }) {
  const [opened, setOpened] = useState<number | null>(null);
  return (
    <ol class="roll">
      {seats.map((seat) => (
        <li key={seat} class="stack">
          <button
            type="button"
            class="row"
            aria-expanded={seat === opened}
            onClick={() => setOpened(seat === opened ? null : seat)}
          >
            <span class="grow">
              <PlayerName play={play} seat={seat} />
              <BotStyle seat={play.seats[seat]} game="rockening" />
            </span>
            <b>{status(play, seat)}</b> {count(play.view.players[seat]?.hand_size ?? 0, "card")}
          </button>
          {seat === opened && <Holdings play={play} seat={seat} />}
        </li>
      ))}
    </ol>
  );
}

function Holdings({ play, seat }: Props & { seat: number }) {
  const { view } = play;
  const { deck_size = 0, discard_count = 0, maybe_held = [], flipped = [] } = view.players[seat] ?? {};
  const { hand_size = 0, held = [] } = view.players[seat] ?? {};
  const mine = seat === view.seat;
  const known = mine ? view.hand : held;
  const piles = {
    "Seen before a discard, so perhaps still in hand": mine ? [] : maybe_held,
    "Still to draw, in no order": mine ? view.deck : [],
    Discarded: mine ? view.discards : [],
    "Sitting out since the opening draw": flipped,
  };
  return (
    <>
      <p class="muted">
        {count(deck_size, "card")} in the deck, {discard_count} discarded
      </p>
      <h3>In hand</h3>
      <CardList cards={known} />
      {hand_size > known.length && <p>{count(hand_size - known.length, "card")} that you have not seen</p>}
      {Object.entries(piles).map(
        ([title, cards]) =>
          cards.length > 0 && (
            <section key={title} class="stack">
              <h3>{title}</h3>
              <CardList cards={cards} />
            </section>
          ),
      )}
    </>
  );
}
