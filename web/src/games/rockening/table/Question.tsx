import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/controls/Button";
import { Scroller } from "../../../ui/controls/Scroller";
import { useTapGuard } from "../../../ui/hooks/useTapGuard";
import { Sheet } from "../../../ui/overlays/Sheet";
import type { Props } from "../types";

interface QuestionProps extends Props {
  title: string;
  /** The name of the button that goes ahead. */
  yes: string;
  whyNot?: string | false;
  /** What must be read before agreeing. It never scrolls out of sight. */
  warning: ComponentChildren;
  /** Whether going ahead makes the coach's move. */
  advised: boolean;
  onConfirm: () => unknown;
  onClose: () => void;
  children?: ComponentChildren;
}

/** The last look before a move that cannot be taken back. */
export function Question(props: QuestionProps) {
  const { play, title, yes, whyNot, warning, advised, onConfirm, onClose, children } = props;
  const unarmed = useTapGuard();
  return (
    <Sheet title={title} class="question" onClose={onClose}>
      {children && <Scroller label="The details">{children}</Scroller>}
      {whyNot ? <p class="warning">{whyNot}</p> : <p>{warning}</p>}
      <div class="action-bar">
        <Button suggested={!!play.suggested && !advised} onClick={onClose}>
          Go back
        </Button>
        <Button kind="primary" class={unarmed} whyNot={whyNot} suggested={advised} onClick={onConfirm}>
          {yes}
        </Button>
      </div>
    </Sheet>
  );
}
