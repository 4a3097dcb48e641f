import type { InputHTMLAttributes } from "preact";
import { classes } from "../../../ui/text";

type TextProps = Pick<
  InputHTMLAttributes,
  "maxLength" | "placeholder" | "required" | "inputMode" | "pattern"
> & {
  label: string;
  /** Leaves the label to screen readers, where a heading or placeholder says it already. */
  bare?: boolean;
  value: string;
  onText: (text: string) => void;
};

export function TextField({ label, bare, onText, ...input }: TextProps) {
  return (
    <label class="field">
      <span class={classes(bare && "unseen")}>{label}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        {...input}
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  bare?: boolean;
  value: T;
  choices: readonly (readonly [T, string])[];
  onChoice: (value: T) => unknown;
}

export function Choice<T extends string>({ label, bare, value, choices, onChoice }: ChoiceProps<T>) {
  // Options are identified by index, so that no private key appears in the DOM.
  return (
    <label class="field">
      <span class={classes(bare && "unseen")}>{label}</span>
      <select
        aria-label={label}
        value={choices.findIndex(([choice]) => choice === value)}
        onChange={(event) => onChoice(choices[event.currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {choices.map(([choice, text], n) => (
          <option key={choice} value={n}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
