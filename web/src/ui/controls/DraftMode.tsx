import type { ComponentChildren } from "preact";
import { useListener } from "../hooks/useListener";
import { classes } from "../text";
import { Button } from "./Button";

interface Props {
  title: string;
  onCancel: () => void;
  /** The coach's move needs this draft out of the way. */
  suggestCancel?: boolean;
  class?: string;
  "data-band"?: string | boolean;
  "data-part"?: string;
  children: ComponentChildren;
}

/** The frame round something that I am only thinking of, so that it cannot be taken for the table. */
export function DraftMode({ title, onCancel, suggestCancel, children, ...rest }: Props) {
  useListener<KeyboardEvent>(window, "keydown", ({ key, defaultPrevented, isComposing }) => {
    // Escape first closes a sheet that lies over the draft.
    const taken = defaultPrevented || isComposing || document.querySelector("dialog[open]");
    if (key === "Escape" && !taken) onCancel();
  });
  return (
    <section {...rest} class={classes("draft-mode", rest.class)} aria-label={title}>
      <header class="row">
        <h2 class="grow">{title}</h2>
        <Button kind="quiet" icon="close" suggested={suggestCancel} onClick={onCancel}>
          Cancel
        </Button>
      </header>
      {children}
    </section>
  );
}
