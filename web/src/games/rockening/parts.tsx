import { useState } from "preact/hooks";
import type { Card as GameCard } from "../../generated/rockening";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { Card, CardBack } from "./Card";
import { usePassing } from "./hooks";
import { chooser } from "./looks";
import type { Props } from "./types";

/** A headline cut out of other papers. */
export function Ransom({ text }: { text: string }) {
  const first = chooser(text)([0, 1, 2, 3]);
  return (
    <bdi class="ransom">
      {text.split(" ").map((word, n) => (
        <>
          {n > 0 && " "}
          <span data-cut={(first + n) % 4}>{word}</span>
        </>
      ))}
    </bdi>
  );
}

/** A card that opens at full size. */
export function Peek({ card }: { card: GameCard }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="peek" onClick={() => setOpen(true)}>
        <Card card={card} />
      </button>
      {open && (
        <Sheet title={card.band} onClose={() => setOpen(false)}>
          <div class="close-up">
            <Card card={card} size="large" />
          </div>
          <Members card={card} />
        </Sheet>
      )}
    </>
  );
}

export function Members({ card }: { card: GameCard }) {
  return (
    <p class="members">
      {card.members.map(({ name, roles }, n) => (
        <span key={n}>
          {n > 0 && " · "}
          <bdi>{name}</bdi> <bdi class="muted">{roles.join(", ")}</bdi>
        </span>
      ))}
    </p>
  );
}

export function Cards({ cards, hidden = 0 }: { cards: GameCard[]; hidden?: number }) {
  return (
    <div class="cards">
      {cards.map((card) => (
        <Peek key={card.id} card={card} />
      ))}
      {Array.from({ length: hidden }, (_, n) => (
        <CardBack key={n} />
      ))}
    </div>
  );
}

export function Promised({ text }: { text: string }) {
  return text ? (
    <p class="promised">
      Promise: <bdi>{text}</bdi>
    </p>
  ) : null;
}

export function PassAll({ play }: Props) {
  const [on, setOn] = usePassing(play);
  return (
    <Button pressed={on} onClick={() => setOn(!on)}>
      {on ? "Passing on all" : "Pass on all"} <small>{on ? "tap to stop" : "until my turn"}</small>
    </Button>
  );
}
