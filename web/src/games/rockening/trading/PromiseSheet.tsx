import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { useForKeeps } from "../hooks";
import type { Props } from "../types";

interface PromiseSheetProps extends Props {
  to: string;
  text: string;
  /** The promise in the coach's bid. */
  wanted?: string;
  onInput: (text: string) => void;
  onClose: () => void;
}

export function PromiseSheet({ play, to, text, wanted, onInput, onClose }: PromiseSheetProps) {
  const differs = wanted !== undefined && wanted !== text.trim();
  const finish = (words: string) => {
    onInput(words);
    onClose();
  };
  return (
    <Sheet title="A promise" onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
        }}
      >
        <label class="stack">
          What will you do for {to}?
          <input
            type="text"
            dir="auto"
            autofocus
            placeholder="I’ll mix your next song"
            maxLength={play.components.limits.promise}
            value={text}
            onInput={(event) => onInput(event.currentTarget.value)}
          />
        </label>
        <p class="small muted">
          It is a favour in real life. Everybody sees it with your bid
          {useForKeeps(play)
            ? ", and it stays on record if the bid is taken."
            : ". A practice table keeps no record."}
        </p>
        {differs && wanted && (
          <Button suggested onClick={() => finish(wanted)}>
            Promise “<bdi>{wanted}</bdi>”
          </Button>
        )}
        <div class="action-bar">
          {text && (
            <Button suggested={differs && !wanted} onClick={() => finish("")}>
              No promise
            </Button>
          )}
          <Button submit kind="primary" suggested={!!play.suggested && !differs}>
            Done
          </Button>
        </div>
      </form>
    </Sheet>
  );
}
