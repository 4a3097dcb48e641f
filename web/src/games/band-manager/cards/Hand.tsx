import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RovingToolbar } from "../../../ui/controls/RovingToolbar";
import { Scroller } from "../../../ui/controls/Scroller";
import { SeenLegend } from "../../../ui/graphics/SeenMark";
import { classes, count } from "../../../ui/text";
import { reviews } from "../marks";
import { knownToOthers } from "../memory";
import { recentChanges } from "../recentChanges";
import { useRoomy } from "../table/Layout";
import { inOrder, type Play, type Props } from "../types";
import { CardButton, CardChips, CloseUp } from "./Card";

/** As many as fit across a phone at a finger's width each. */
const IN_A_ROW = 7;

interface HandProps extends Props {
  /** In place of my hand. */
  cards?: string[];
  /** Shown before the cards. It is used for the player's badge. */
  first?: ComponentChildren;
  /** By default a tap shows the card large. */
  onCard?: (card: string) => unknown;
  chosen?: string[];
  /** The next card to tap for the coach's move. */
  suggested?: string;
  stamp?: (card: string) => string | undefined;
}

const inSight = ({ discreet, view }: Play) => (discreet && view.players[view.seat ?? -1]?.shown) || view.hand;

export function Hand({ play, cards = inSight(play), first, onCard, chosen, suggested, stamp }: HandProps) {
  const [reading, setReading] = useState<string | null>(null);
  const fresh = recentChanges(play).cards;
  const known = knownToOthers(play);
  const places = cards.length + (first ? 1 : 0);
  return (
    <>
      {cards.some((id) => known.includes(id)) && <SeenLegend>marks a card that the others know</SeenLegend>}
      <Scroller class="hand-box" label="Your cards" data-part="hand">
        <RovingToolbar
          class={classes("hand", places > IN_A_ROW && "full", places > 2 * IN_A_ROW && "overflowing")}
          across={Math.ceil(places / 2)}
          label={`Your hand, ${count(cards.length, "card")}`}
        >
          {first}
          {inOrder(play, cards).map((id) => (
            <CardButton
              key={id}
              play={play}
              id={id}
              fresh={fresh.has(id)}
              seen={known.includes(id)}
              chosen={chosen?.includes(id)}
              suggested={suggested === id || reviews(play, id)}
              stamp={stamp?.(id)}
              onClick={() => (onCard ?? setReading)(id)}
            />
          ))}
          {cards.length === 0 && <p class="muted small">No cards in hand.</p>}
        </RovingToolbar>
      </Scroller>
      {reading && <CloseUp play={play} id={reading} onClose={() => setReading(null)} />}
    </>
  );
}

/** For a step that is not about the hand: one line of it on a small screen. */
export function HandAtAGlance({ play, onCard }: Pick<HandProps, "play" | "onCard">) {
  const cards = inSight(play);
  const hidden = play.view.hand.length - cards.length;
  if (useRoomy()) return <Hand play={play} onCard={onCard} />;
  return (
    <p class="hand-line" data-part="hand">
      <span class="muted">Your hand </span>
      {cards.length ? (
        <CardChips play={play} cards={cards} named={cards.length < 6} />
      ) : (
        !hidden && "is empty"
      )}
      {hidden > 0 && ` ${cards.length ? "and " : ""}${hidden} hidden`}
    </p>
  );
}
