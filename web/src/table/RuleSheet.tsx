import type { Play, Screens, Shapes } from "../games/screens";
import { Sheet } from "../ui/overlays/Sheet";

interface Props {
  screens: Screens<Shapes>;
  play: Play<Shapes>;
  credit: string;
  onClose: () => void;
}

export function RuleSheet({ screens, play, credit, onClose }: Props) {
  if (!screens.rule) return null;
  const { title, text } = screens.rule(play);
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="step-rule">{text}</div>
      {screens.HowToPlay && (
        <details>
          <summary>How to play, from the top</summary>
          <div class="prose stack">
            <screens.HowToPlay play={play} />
            <p class="small muted">{credit}. Greenroom is unofficial.</p>
          </div>
        </details>
      )}
    </Sheet>
  );
}
