import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { useDraft } from "../../useDraft";
import { isSame, nextStep } from "../marks";
import type { Action, Play, Props } from "../types";

/** The words that go with an action: mine, which outlast a reload, or else those of the coach's move. */
export function useWords(play: Play, about: string, suggested?: Action) {
  const [typed, setTyped] = useDraft<string | null>(play, `words ${play.view.turns} ${about}`, null);
  return [typed ?? (suggested && "text" in suggested ? suggested.text : undefined), setTyped] as const;
}

export function ReasonField({ text, onInput }: { text: string; onInput: (text: string) => void }) {
  return (
    <input
      type="text"
      dir="auto"
      maxLength={80}
      aria-label="Your reason"
      placeholder="Say why, if you like"
      value={text}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

interface ConfirmButtonsProps {
  button: string;
  suggested?: boolean;
  whyNot?: string | false | null;
  onYes: () => unknown;
  onNo: () => void;
}

/** The end of a sheet. "Back" lies where a second tap on the dock would fall. */
export function ConfirmButtons({ button, suggested, whyNot, onYes, onNo }: ConfirmButtonsProps) {
  return (
    <>
      <Button kind="primary" suggested={suggested} whyNot={whyNot} onClick={onYes}>
        {button}
      </Button>
      <Button onClick={onNo}>Back</Button>
    </>
  );
}

const READY_REASONS = {
  kick: ["I need your column for my badge.", "You take more than you bring."],
  turn_down: ["I have a better offer.", "You ask for more than you bring."],
  refuse: ["I need that card.", "I like my terms as they are."],
  decline: ["I have no card for that.", "There is too little in it for me."],
  leave: ["There is too little in it for me.", "The deal has changed."],
};

type Refusal = Extract<Action, { type: keyof typeof READY_REASONS }>;

interface ReasonSheetProps extends Props {
  title: string;
  button: string;
  action: Refusal;
  onClose: () => void;
  /** What it leads to. */
  children: ComponentChildren;
}

/** Confirms a kick or a no, with a reason if I like. */
export function ReasonSheet({ play, title, button, action, onClose, children }: ReasonSheetProps) {
  const step = nextStep(play);
  const suggested = step && isSame(step, action) ? step : undefined;
  const [text = "", setText] = useWords(
    play,
    `${action.type} ${"seat" in action ? action.seat : ""}`,
    suggested,
  );
  async function send() {
    onClose();
    if (await play.send({ ...action, text })) setText(undefined);
  }
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="ready-words">
        {READY_REASONS[action.type].map((reason) => (
          <Button
            key={reason}
            pressed={text === reason}
            onClick={() => setText(text === reason ? "" : reason)}
          >
            {reason}
          </Button>
        ))}
      </div>
      <ReasonField text={text} onInput={setText} />
      <ConfirmButtons button={button} suggested={!!suggested} onYes={send} onNo={onClose} />
    </Sheet>
  );
}
