import type { Card } from "../../../generated/band-manager";
import { Glyph } from "../../../ui/graphics/Icon";
import { SeenMark } from "../../../ui/graphics/SeenMark";
import { Sheet } from "../../../ui/overlays/Sheet";
import { classes, count } from "../../../ui/text";
import { knownToOthers } from "../memory";
import { cardOf, inOrder, type Props } from "../types";
import { CardPicture } from "./CardPicture";

const MARKS: Record<Card["kind"] | "career", string> = {
  hype: "M1 9h5l12-7v19L9.5 16 11 22H7l-2-7H1zM20 8.5a3 3 0 0 1 0 6z",
  chops:
    "M20 0l4 3-2.5 2.5-1-.2-6 6c1.5 2.7.3 5-2.5 5.7.2 6-6 8.7-9.8 4.8S1 11.8 7 12c.7-2.8 3-4 5.7-2.5l6-6L18 2zM9 13a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  riffs: "M8 3l14-2v15.5a4 3.5 0 1 1-2.5-3.25V6.5l-9 1.3V19a4 3.5 0 1 1-2.5-3.25z",
  gear: "M3 1h18v22H3zm9 8.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zm0 3.5a2 2 0 1 1 0 4 2 2 0 0 1 0-4zM6 4v2.5h3V4zm4.5 0v2.5h3V4zM15 4v2.5h3V4z",
  fan: "M12 3a4 4 0 1 1 0 8 4 4 0 0 1 0-8zM1 3.5l3-1L8.5 12h7L20 2.5l3 1-6 12V23H7v-7.5z",
  passion:
    "M12 22C4 16 1 12 1 8a5.8 5.8 0 0 1 11-2.4A5.8 5.8 0 0 1 23 8c0 4-3 8-11 14zm1.5-15L8 13h3.5l-1 5 5.5-7h-3.5z",
  career: "M4 1h16v22H4zm8 5.5-1.5 4-4 .3 3 2.7-1 4 3.5-2.2 3.5 2.2-1-4 3-2.7-4-.3z",
};

export function SuitIcon({ kind }: { kind: keyof typeof MARKS }) {
  return <Glyph path={MARKS[kind]} />;
}

export const cardLabel = ({ kind, value, title }: Card) => `${kind} ${value}, ${title}`;

/** Fills its parent, and shows as much detail as fits. `piece` identifies it for animations. */
export function CardFace({ card, piece }: { card: Card; piece?: string }) {
  return (
    <span class={`face ${card.kind}`} data-piece={piece} aria-hidden="true">
      <CardPicture card={card} />
      <b>{card.value}</b>
      <i>
        <span>{card.kind}</span>
        <SuitIcon kind={card.kind} />
      </i>
      <small>{card.title}</small>
    </span>
  );
}

interface CardProps extends Props {
  id: string;
  onClick?: () => unknown;
  chosen?: boolean;
  /** Arrived since my last move. */
  fresh?: boolean;
  /** The others know that I hold it. */
  seen?: boolean;
  /** A word stamped across it. */
  stamp?: string | false;
  /** It is drawn on the grid too, and flies from there. */
  away?: boolean;
  /** It is the next thing to tap for the coach's move. */
  suggested?: boolean;
}

export function CardButton({ play, id, onClick, chosen, fresh, seen, stamp, away, suggested }: CardProps) {
  const card = cardOf(play, id);
  return (
    <button
      type="button"
      class={classes("card", fresh && "fresh")}
      data-suggested={suggested || undefined}
      aria-pressed={chosen}
      data-card={id}
      onClick={onClick}
    >
      <CardFace card={card} piece={away ? undefined : id} />
      <span class="unseen">
        {[cardLabel(card), stamp, fresh && "new", seen && "known to the others"].filter(Boolean).join(", ")}
      </span>
      {seen && <SeenMark />}
      {stamp && <em aria-hidden="true">{stamp}</em>}
    </button>
  );
}

function use({ kind, value }: Card): string {
  if (kind === "fan")
    return `It counts as ${count(value, "fan")}, in your hand or banked. Each tour level above the first uses up one fan card.`;
  const fits = kind === "passion" ? "It fits any suit’s column" : `It goes in the ${kind} column`;
  const pays = value
    ? `pays ${count(value, "card")}: fan cards from a fan slot, career cards from a career slot`
    : "pays nothing, but fills a row";
  return `${fits}. On tour it ${pays}.`;
}

/** One card, large, with what it is for. */
export function CloseUp({ play, id, onClose }: Props & { id: string; onClose: () => void }) {
  const card = cardOf(play, id);
  return (
    <Sheet title={`${card.kind} ${card.value}`} onClose={onClose}>
      <div class="row close-up">
        <span class="card" role="img" aria-label={cardLabel(card)}>
          <CardFace card={card} />
        </span>
        <p>
          {use(card)}{" "}
          {knownToOthers(play).includes(id) && "The others have seen it, and can look it up under your name."}
        </p>
      </div>
    </Sheet>
  );
}

/** A card within a line of text. If it is `named`, its kind is spelt out. */
export function CardChip({ play, id, named }: Props & { id: string; named?: boolean }) {
  const card = cardOf(play, id);
  return (
    <span
      class={`chip ${card.kind}`}
      role="img"
      aria-label={`${card.kind} ${card.value}`}
      title={cardLabel(card)}
    >
      {named ? `${card.kind} ` : <SuitIcon kind={card.kind} />}
      {card.value}
    </span>
  );
}

export function CardChips({ play, cards, named }: Props & { cards: string[]; named?: boolean }) {
  return (
    <>
      {inOrder(play, cards).map((id) => (
        <CardChip key={id} play={play} id={id} named={named} />
      ))}
    </>
  );
}
