import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { IconName } from "../graphics/Icon";
import { Sheet } from "../overlays/Sheet";
import { Button } from "./Button";

interface Props {
  action: string;
  /** Shown in place of the words. */
  icon?: IconName;
  onYes: () => unknown;
  /** The consequences, shown in the confirmation. */
  children: ComponentChildren;
}

/** A button for something that cannot be undone, which asks first. */
export function Confirm({ action, icon, onYes, children }: Props) {
  const [asking, setAsking] = useState(false);
  function yes() {
    setAsking(false);
    onYes();
  }
  return (
    <>
      {icon ? (
        <Button kind="quiet" icon={icon} label={action} onClick={() => setAsking(true)} />
      ) : (
        <Button class="warning" onClick={() => setAsking(true)}>
          {action}
        </Button>
      )}
      {asking && (
        <Sheet title={`${action}?`} onClose={() => setAsking(false)}>
          <p>{children}</p>
          {/* "No" lies where a second tap on a sheet's last button would fall. */}
          <div class="stack apart">
            <Button kind="danger" onClick={yes}>
              Yes, {action.charAt(0).toLowerCase() + action.slice(1)}
            </Button>
            <Button onClick={() => setAsking(false)}>No</Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
