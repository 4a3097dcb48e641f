import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../text";

interface Props {
  /** What it holds, for a screen reader. */
  label: string;
  sideways?: boolean;
  /** For the outer box, which is given its size like any flex or grid item. */
  class?: string;
  "data-band"?: string | boolean;
  "data-part"?: string;
  children: ComponentChildren;
}

/** Less than this out of sight is only padding. */
const SLACK = 6;

/** A box that scrolls, and shows an arrow at each edge beyond which there is more. */
export function Scroller({ label, sideways, children, ...rest }: Props) {
  const pane = useRef<HTMLDivElement>(null);

  // Straight on the elements, so that scrolling renders nothing.
  function mark() {
    const box = pane.current;
    if (!box?.parentElement) return;
    const before = sideways ? box.scrollLeft : box.scrollTop;
    const hidden = sideways ? box.scrollWidth - box.clientWidth : box.scrollHeight - box.clientHeight;
    box.parentElement.toggleAttribute("data-more-before", before > SLACK);
    box.parentElement.toggleAttribute("data-more-after", hidden - before > SLACK);
    if (hidden > 0) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
  // An observer reports once the browser has laid the page out, so measuring costs no layout of its own.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(mark);
    for (const part of pane.current ? [pane.current, ...pane.current.children] : []) observer.observe(part);
    return () => observer.disconnect();
  });

  return (
    <div {...rest} class={classes("scroller", sideways && "sideways", rest.class)}>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's fields */}
      <div class="scroller-pane" role="group" aria-label={label} ref={pane} onScroll={mark}>
        {children}
      </div>
    </div>
  );
}
