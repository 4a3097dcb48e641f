import { useEffect } from "preact/hooks";

/** Scrolls to the first thing that the game's screens have ringed for that move. */
export function useScrollToSuggestion(suggested: unknown): void {
  useEffect(() => {
    const frame = requestAnimationFrame(() =>
      document.querySelector("[data-suggested]")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
    return () => cancelAnimationFrame(frame);
  }, [suggested]);
}
