import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RovingToolbar } from "../../../ui/controls/RovingToolbar";
import { SeenLegend } from "../../../ui/graphics/SeenMark";
import { classes, count } from "../../../ui/text";
import { knownToOthers } from "../memory";
import { recentChanges } from "../recentChanges";
import { inOrder, type Props } from "../types";
import { CardButton, CloseUp } from "./Card";

/** As many as fit across a phone at a finger's width each. */
const IN_A_ROW = 8;

export interface HandProps {
  /** Shown before the cards. It is used for the player's badge. */
  first?: ComponentChildren;
  onCard?: (card: string) => unknown;
  chosen?: string[];
  stamp?: (card: string) => string | undefined;
  /** Cards that the grid shows as my draft. */
  drafted?: string[];
}

export function Hand({ play, first, onCard, chosen, stamp, drafted }: Props & HandProps) {
  const [reading, setReading] = useState<string | null>(null);
  const { hand, players, seat, tour } = play.view;
  const fresh = recentChanges(play).cards;
  const known = knownToOthers(play);
  const cards = (play.discreet && players[seat ?? -1]?.shown) || hand;
  // Laid cards leave a gap, so that the grid above does not move while it is filled.
  const laid = first ? Object.values(tour?.grid ?? {}).filter((placed) => placed.seat === seat).length : 0;
  const places = cards.length + (first ? 1 : 0);
  return (
    <>
      {known.length > 0 && <SeenLegend>marks a card that the others know</SeenLegend>}
      <RovingToolbar
        class={classes(
          "hand",
          places + laid > IN_A_ROW && "deep",
          places > IN_A_ROW && "full",
          places + laid > 2 * IN_A_ROW && "overflowing",
        )}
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
            stamp={stamp?.(id)}
            away={drafted?.includes(id)}
            onClick={() => (onCard ?? setReading)(id)}
          />
        ))}
        {hand.length === 0 && <p class="muted small">No cards in hand.</p>}
      </RovingToolbar>
      {reading && <CloseUp play={play} id={reading} onClose={() => setReading(null)} />}
    </>
  );
}
