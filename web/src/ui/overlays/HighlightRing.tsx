import { useEffect, useRef } from "preact/hooks";

const FOLLOW_MS = 120;
/** The ring is drawn outside its box, and must stay on the screen. */
const MARGIN = 4;

/** A ring round everything at the table that matches a selector. Taps go through it. */
export function HighlightRing({ at }: { at: string }) {
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let found = false;
    function follow() {
      const parts = [...document.querySelectorAll(at)].filter(
        (part) => !part.closest(".flight, dialog") && part.getBoundingClientRect().width,
      );
      if (!ring.current) return;
      ring.current.hidden = !parts.length;
      if (!parts.length) return;
      if (!found) parts[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
      found = true;
      const rects = parts.map((part) => part.getBoundingClientRect());
      const gap = (from: (rect: DOMRect) => number) => `${Math.max(MARGIN, Math.min(...rects.map(from)))}px`;
      Object.assign(ring.current.style, {
        top: gap(({ top }) => top),
        left: gap(({ left }) => left),
        right: gap(({ right }) => innerWidth - right),
        bottom: gap(({ bottom }) => innerHeight - bottom),
      });
    }
    follow();
    const timer = setInterval(follow, FOLLOW_MS);
    return () => clearInterval(timer);
  }, [at]);
  return <div class="pointer" ref={ring} hidden />;
}
