import { useLayoutEffect, useState } from "preact/hooks";
import { SeatBadge } from "../../../table/PlayerName";
import { byKeyboard, focusOn } from "../../../ui/focus";
import { legal } from "../../screens";
import { Hand } from "../cards/Hand";
import { stepIf } from "../marks";
import type { Taps } from "../table/GridSlot";
import type { Play } from "../types";

/** What I have picked up: a card's id, or this. */
export const BADGE = "badge";

/** The slots on which the server's legal actions put what I hold. */
function targets({ view }: Play, held: string): string[] {
  const actions =
    held === BADGE
      ? [...legal(view, "place_badge"), ...legal(view, "draft_badge")]
      : [...legal(view, "lay"), ...legal(view, "draft_card")].filter(({ card }) => card === held);
  return actions.map(({ slot }) => slot);
}

/** Moves the focus from a picked-up card to the lowest slot that fits, and back. Escape drops the card. */
function useKeyboardFocus(held: string | null, putDown: () => void): void {
  useLayoutEffect(() => {
    if (!held || !byKeyboard()) return;
    const fits = [...document.querySelectorAll<HTMLElement>("button.slot.lit")].reverse();
    const wanted = held === BADGE ? ":has(.face)" : ":not(:has(.face))";
    (fits.find((slot) => slot.matches(wanted)) ?? fits[0])?.focus();
    function onKey(event: KeyboardEvent) {
      if (event.key !== "Escape") return;
      // So that it does not cancel the draft too.
      event.preventDefault();
      putDown();
    }
    addEventListener("keydown", onKey, true);
    return () => {
      removeEventListener("keydown", onKey, true);
      if (document.activeElement?.matches(".slot")) focusOn(".hand [tabindex='0']");
    };
  }, [held]);
}

interface Placing {
  me: number;
  /** The cards that I can pick up. */
  cards: string[];
  /** Where my other cards are, by card. */
  placed: Record<string, string>;
  /** What is in my fingers at the start. */
  initial?: string;
  onSlot(held: string | null, slot: string): void;
}

/** Tap a card or my badge, then a slot. Gives the hand to draw, and the taps for the grid. */
export function usePlacing(play: Play, { me, cards, placed, initial, onSlot }: Placing) {
  const [picked, setPicked] = useState(initial ?? null);
  const held = picked === BADGE || (picked && cards.includes(picked)) ? picked : null;
  const pickUp = (thing: string) => setPicked(held === thing ? null : thing);
  useKeyboardFocus(held, () => setPicked(null));

  // For the coach's move: what to hold, and then which slot to tap. A card on the grid comes off first.
  const step = stepIf(play, ["lay", "draft_card", "place_badge", "draft_badge", "take_back", "undraft_card"]);
  const from = step && "card" in step ? placed[step.card] : undefined;
  const toHold =
    !step || from ? null : "card" in step ? step.card : step.type.endsWith("badge") ? BADGE : null;
  const inHand = step && held !== toHold ? (toHold ?? held) : null;

  const lit = held ? targets(play, held) : undefined;
  const taps: Taps = {
    lit,
    suggested: step && !inHand ? (from ?? step.slot) : undefined,
    onSlot(slot) {
      if (lit?.includes(slot)) setPicked(null);
      onSlot(held, slot);
    },
  };
  const badge = (
    <button
      type="button"
      class="pin"
      aria-label="Your badge"
      data-part="badge"
      data-suggested={inHand === BADGE || undefined}
      aria-pressed={held === BADGE}
      onClick={() => pickUp(BADGE)}
    >
      <SeatBadge play={play} seat={me} />
      <small>Badge</small>
    </button>
  );
  const hand = (
    <Hand
      play={play}
      cards={cards}
      first={badge}
      chosen={held ? [held] : []}
      suggested={inHand ?? undefined}
      onCard={pickUp}
    />
  );
  return { hand, taps, held, putDown: () => setPicked(null) };
}
