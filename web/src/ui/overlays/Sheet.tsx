import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button";
import { useScrollCue } from "../hooks/useScrollCue";
import { classes } from "../text";
import { openModal } from "./modal";

interface Props {
  title: string;
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A dialog, which on a phone rises from the bottom. It is open for as long as it is rendered. */
export function Sheet({ title, onClose, children, ...rest }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const scrim = useRef<HTMLDivElement>(null);
  const cue = useScrollCue();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    if (dialog.current && scrim.current)
      return openModal(dialog.current, scrim.current, () => close.current());
  }, []);
  return (
    <>
      <div class="scrim" popover="manual" ref={scrim} aria-hidden="true" onClick={onClose} />
      <dialog
        class={classes("sheet", rest.class)}
        popover="manual"
        ref={dialog}
        aria-modal="true"
        aria-label={title}
      >
        <header class="row">
          <h2 class="grow">{title}</h2>
          <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
        </header>
        <div class="stack" {...cue}>
          {children}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: Tab passes through it, back to the first control */}
        <span tabIndex={0} data-sheet-end />
      </dialog>
    </>
  );
}
