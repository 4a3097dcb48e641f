import { useLayoutEffect, useState } from "preact/hooks";

const FOLLOW_MS = 120;
/** A ring is drawn outside its box, and must stay on the screen. */
const MARGIN = 4;

/** What to ring in a task: the next thing to tap. */
export const NEXT_TAP = ["suggested"];

/** `hand` is a part of the screen, and `hex=B2` a piece. */
function selectorOf(at: string): string {
  if (NEXT_TAP.includes(at)) return "[data-suggested]";
  return at.includes("=") ? `[data-${at.replace("=", '="')}"]` : `[data-part~="${at}"]`;
}

const find = (at: string) =>
  [...document.querySelectorAll(selectorOf(at))].filter(
    (part) => !part.closest(".flight, dialog") && part.getBoundingClientRect().width,
  );

/** One box round all that goes by that name. */
function insetOf(at: string): string {
  const parts = find(at).slice(0, NEXT_TAP.includes(at) ? 1 : undefined);
  const rects = parts.map((part) => part.getBoundingClientRect());
  const gap = (from: (rect: DOMRect) => number) => `${Math.max(MARGIN, Math.min(...rects.map(from)))}px`;
  if (!rects.length) return "";
  return [
    gap(({ top }) => top),
    gap(({ right }) => innerWidth - right),
    gap(({ bottom }) => innerHeight - bottom),
    gap(({ left }) => left),
  ].join(" ");
}

/** A ring round each thing that a sentence is about. They follow the layout, and taps go through them. */
export function Rings({ at }: { at: string[] }) {
  const [insets, setInsets] = useState("");
  useLayoutEffect(() => {
    for (const each of at) find(each)[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const follow = () => setInsets(at.map(insetOf).join());
    follow();
    const timer = setInterval(follow, FOLLOW_MS);
    return () => clearInterval(timer);
  }, [at]);
  return (
    <>
      {insets
        .split(",")
        .map((inset, n) => inset && <div key={at[n]} class="pointer" data-at={at[n]} style={{ inset }} />)}
    </>
  );
}
