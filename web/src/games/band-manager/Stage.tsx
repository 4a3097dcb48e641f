import type { ComponentChildren } from "preact";
import { toast } from "../../ui/Toast";
import { CardButton, cardLabel } from "./Card";
import { Roster } from "./Crew";
import { news } from "./news";
import { Players } from "./Players";
import { Shirt, type ShirtProps } from "./Shirt";
import { cardOf, inOrder, type Props } from "./types";

interface HandProps {
  /** Before the cards: my badge. */
  first?: ComponentChildren;
  onCard?: (card: string) => unknown;
  chosen?: string[];
  stamp?: (card: string) => string | undefined;
}

interface StageProps extends Props {
  tip?: ComponentChildren;
  /** False where the grid has no part to play yet. */
  shirt?: Omit<ShirtProps, "play"> | false;
  /** False before any card is dealt. */
  hand?: HandProps | false;
  /** False where the phase shows the crew itself. */
  roster?: boolean;
  /** Between the table and the hand: something that asks for my answer. */
  call?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of every phase: players, the grid and its side panel, my hand, and my buttons. */
export function Stage({ play, tip, shirt, hand, roster = true, call, actions, children }: StageProps) {
  return (
    <>
      <Players play={play} />
      <div class={shirt === false ? "floor bare" : "floor"} data-phase={play.view.phase}>
        {shirt !== false && <Shirt play={play} {...shirt} />}
        <div class="wings stack">
          {children}
          {play.view.seat !== null && tip}
          {roster && <Roster play={play} />}
        </div>
      </div>
      {play.view.seat !== null && (
        <footer class={hand === false ? "pit handless" : "pit"}>
          {call}
          {hand !== false && <Hand play={play} {...hand} />}
          <div class="action-bar">{actions}</div>
        </footer>
      )}
    </>
  );
}

function Hand({ play, first, onCard, chosen, stamp }: Props & HandProps) {
  const fresh = news(play).cards;
  const cards = (play.discreet && play.view.players[play.view.seat ?? -1]?.shown) || play.view.hand;
  return (
    <section class="hand" aria-label="Your hand">
      {first}
      {inOrder(play, cards).map((id) => (
        <CardButton
          key={id}
          play={play}
          id={id}
          fresh={fresh.has(id)}
          chosen={chosen?.includes(id)}
          stamp={stamp?.(id)}
          onClick={() => (onCard ? onCard(id) : toast(cardLabel(cardOf(play, id))))}
        />
      ))}
      {play.view.hand.length === 0 && <p class="muted small">No cards in hand.</p>}
    </section>
  );
}
