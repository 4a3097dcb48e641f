import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

interface Props {
  action: string;
  onYes: () => unknown;
  /** What it will mean. */
  children: ComponentChildren;
}

/** A button for something that cannot be undone, which asks first. */
export function Confirm({ action, onYes, children }: Props) {
  const [asking, setAsking] = useState(false);
  function yes() {
    setAsking(false);
    onYes();
  }
  return (
    <>
      <Button class="warning" onClick={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
        <Sheet title={`${action}?`} onClose={() => setAsking(false)}>
          <p>{children}</p>
          <div class="action-bar">
            <Button onClick={() => setAsking(false)}>No</Button>
            <Button kind="primary" onClick={yes}>
              Yes
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
