import { useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { useTapGuard } from "../../ui/hooks/useTapGuard";
import { classes } from "../../ui/text";
import { isWaitedFor, legal } from "../screens";
import { ActionForm } from "./ActionForm";
import { type Action, actionText, label, type Play } from "./text";

/** A button for each type of legal action. One that needs a choice or some text opens a form. */
export function Actions({ play }: { play: Play }) {
  const { view } = play;
  const types = [...new Set(view.legal.map(({ type }) => type))];
  const [opened, setOpened] = useState<string | null>(null);
  const form = types.find((type) => type === opened);
  if (opened && !form) setOpened(null);
  // The buttons change places from move to move, so the second half of a double tap could hit another.
  const guard = useTapGuard(`${play.movedAt} ${form ?? types}`);

  function button(type: string) {
    const [first, ...others] = legal(view, type) as [Action, ...Action[]];
    const direct = !others.length && !("text" in first);
    return (
      <Button
        key={type}
        kind={types.length === 1 && isWaitedFor(view) ? "primary" : undefined}
        suggested={play.suggested?.[0]?.type === type}
        onClick={() => (direct ? play.send(first) : setOpened(type))}
      >
        {direct ? actionText(play, first) : `${label(type)}…`}
      </Button>
    );
  }

  return (
    <section class={classes("fallback-actions", guard)} aria-label="Your moves" data-band="moves">
      {form ? (
        <ActionForm key={form} play={play} type={form} onClose={() => setOpened(null)} />
      ) : types.length ? (
        <div class="buttons">{types.map(button)}</div>
      ) : (
        <p class="muted">There is nothing for you to do just now.</p>
      )}
    </section>
  );
}
