import { useLayoutEffect, useRef } from "preact/hooks";

/** Less than this out of sight is only padding. */
const SLACK = 6;

/** Props for a pane that scrolls. Its parent gets `data-more-before` and `data-more-after`, for CSS to draw. */
export function useScrollCue(sideways = false) {
  const ref = useRef<HTMLDivElement>(null);

  // Straight on the elements, so that scrolling renders nothing.
  function mark() {
    const pane = ref.current;
    if (!pane?.parentElement) return;
    const before = sideways ? pane.scrollLeft : pane.scrollTop;
    const hidden = sideways ? pane.scrollWidth - pane.clientWidth : pane.scrollHeight - pane.clientHeight;
    pane.parentElement.toggleAttribute("data-more-before", before > SLACK);
    pane.parentElement.toggleAttribute("data-more-after", hidden - before > SLACK);
    // The keyboard must be able to scroll it.
    if (hidden > 0) pane.tabIndex = 0;
    else pane.removeAttribute("tabindex");
  }
  // An observer reports once the browser has laid the page out, so measuring costs no layout of its own.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(mark);
    for (const part of ref.current ? [ref.current, ...ref.current.children] : []) observer.observe(part);
    return () => observer.disconnect();
  });
  return { ref, onScroll: mark };
}
