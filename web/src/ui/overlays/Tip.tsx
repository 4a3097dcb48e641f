import type { ComponentChildren } from "preact";
import { Button } from "../controls/Button";
import { useSaved } from "../storage";

export const useTipsOn = () => useSaved("tips", true);

/** Advice for a beginner, shown until it has been dismissed once. */
export function Tip({ id, children }: { id: string; children: ComponentChildren }) {
  const [on] = useTipsOn();
  const [read, setRead] = useSaved<string[]>("tips-read", []);
  if (!on || read.includes(id)) return null;
  return (
    <aside class="tip row" aria-label="Tip">
      <p class="grow">
        <b>Tip</b> {children}
      </p>
      <Button kind="quiet" icon="close" label="Dismiss this tip" onClick={() => setRead([...read, id])} />
    </aside>
  );
}
