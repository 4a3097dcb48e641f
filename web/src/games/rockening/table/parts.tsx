import type { Card as GameCard } from "../../../generated/rockening";
import { Button } from "../../../ui/controls/Button";
import { classes, hasAccents, markerClass } from "../../../ui/text";
import { seededPicker } from "../cards/artwork";
import { usePassing } from "../hooks";
import type { Props } from "../types";

/** A headline cut out of other papers. */
export function CutOutHeadline({ text }: { text: string }) {
  const first = seededPicker(text)([0, 1, 2, 3]);
  return (
    <bdi class="ransom">
      {text.split(" ").map((word, n) => (
        <>
          {n > 0 && " "}
          <span class={classes(hasAccents(word) && "accented", markerClass(word))} data-cut={(first + n) % 4}>
            {word}
          </span>
        </>
      ))}
    </bdi>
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

export function PromiseText({ text }: { text: string }) {
  return text ? (
    <p class={classes("promised", markerClass(text))}>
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
