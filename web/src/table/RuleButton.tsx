import { useState } from "preact/hooks";
import type { Play, Screens, Shapes } from "../games/screens";
import { Button } from "../ui/controls/Button";
import { Sheet } from "../ui/overlays/Sheet";

interface Props {
  screens: Screens<Shapes>;
  play: Play<Shapes>;
  credit: string;
}

/** The top bar's ? button, with the sheet that it opens. */
export function RuleButton({ screens, play, credit }: Props) {
  const [open, setOpen] = useState(false);
  if (!screens.rule) return null;
  const rule = open && screens.rule(play);
  return (
    <>
      <Button kind="quiet" icon="help" label="The rule for this step" onClick={() => setOpen(true)} />
      {rule && (
        <Sheet title={rule.title} onClose={() => setOpen(false)}>
          <div class="step-rule">{rule.text}</div>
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
      )}
    </>
  );
}
