import type { ComponentChildren, ComponentProps } from "preact";
import { Scroller } from "../../ui/controls/Scroller";
import { Headline } from "./Headline";

/** What takes the table's place at the end: the headline, and more beside it or below. */
export function Result({
  children,
  ...headline
}: ComponentProps<typeof Headline> & { children: ComponentChildren }) {
  return (
    <Scroller class="finale" label="How the game ended" data-band="result">
      {headline.play.view.winners.length > 0 && <Confetti />}
      <Headline {...headline} />
      <div class="stack">{children}</div>
    </Scroller>
  );
}

const SCRAPS = Array.from({ length: 36 }, (_, n) => ({
  left: `${(n * 37) % 100}%`,
  animationDelay: `${((n * 53) % 120) / 100}s`,
  animationDuration: `${2 + ((n * 29) % 15) / 10}s`,
}));

export function Confetti() {
  return (
    <div class="confetti">
      {SCRAPS.map((scrap) => (
        <i key={scrap.left} style={scrap} />
      ))}
    </div>
  );
}
