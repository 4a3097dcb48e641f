import "./seen.css";
import { Icon } from "./Icon";

/** On a card or die of mine that the others know of. Its parent says so in words, for a screen reader. */
export function SeenMark() {
  return (
    <span class="seen-mark">
      <Icon name="eye" />
    </span>
  );
}

/** Says what the mark means. */
export function SeenLegend({ children }: { children: string }) {
  return (
    <p class="seen-legend" aria-hidden="true">
      <SeenMark /> {children}
    </p>
  );
}
