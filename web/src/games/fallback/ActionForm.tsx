import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { legal } from "../screens";
import { useDraft } from "../useDraft";
import { type Choice, narrow } from "./choices";
import { type Action, label, type Play, valueText, words } from "./text";

interface Props {
  play: Play;
  type: string;
  onClose: () => void;
}

/** Chooses among the legal actions of one type. It is not a dialog, so that the table stays in sight. */
export function ActionForm({ play, type, onClose }: Props) {
  const actions: Action[] = legal(play.view, type);
  const [picks, setPicks] = useState<Record<string, string>>({});
  const { choices, action } = narrow(actions, picks);
  const missing = choices.find(({ chosen }) => !chosen);

  const [typed, setTyped] = useDraft<string | undefined>(play, `text ${type}`, undefined);
  const suggestedText = (action ?? actions[0])?.text;
  const text = typeof suggestedText === "string" ? (typed ?? suggestedText) : undefined;

  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.focus(), []);

  async function submit(event: Event) {
    event.preventDefault();
    if (!action || !(await play.send(text === undefined ? action : ({ ...action, text } as Action)))) return;
    setTyped(undefined);
    onClose();
  }

  return (
    <form
      class="stack"
      aria-label={label(type)}
      tabIndex={-1}
      ref={form}
      onSubmit={submit}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <div class="choices">
        {choices
          .filter(({ field }) => field !== "revision" || field in picks || field === missing?.field)
          .map((choice) => (
            <ChoiceField
              key={choice.field}
              play={play}
              choice={choice}
              onPick={(pick) => setPicks({ ...picks, [choice.field]: pick })}
            />
          ))}
        {text !== undefined && (
          <label class="text">
            Text
            <input
              type="text"
              dir="auto"
              value={text}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
        )}
      </div>
      <div class="buttons">
        <Button onClick={onClose}>Cancel</Button>
        <Button submit kind="primary" whyNot={missing && `Choose the ${words(missing.field)} first.`}>
          {label(type)}
        </Button>
      </div>
    </form>
  );
}

function ChoiceField({
  play,
  choice,
  onPick,
}: {
  play: Play;
  choice: Choice;
  onPick: (pick: string) => void;
}) {
  const { field, options, chosen } = choice;
  const texts = options.map((option) => valueText(play, field, JSON.parse(option)));
  const isAmbiguous = (text: string) => texts.indexOf(text) !== texts.lastIndexOf(text);
  return (
    <label>
      {field === "seat" ? "Player" : label(field)}
      <select value={chosen ?? ""} onChange={(event) => onPick(event.currentTarget.value)}>
        <option value="" disabled>
          Choose…
        </option>
        {texts.map((text, place) => (
          <option key={options[place]} value={options[place]}>
            {isAmbiguous(text) ? `${text} (${JSON.parse(options[place] ?? "")})` : text}
          </option>
        ))}
      </select>
    </label>
  );
}
