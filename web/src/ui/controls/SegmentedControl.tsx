import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  choices: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange: (value: T) => unknown;
}

/** One of a few choices, side by side. */
export function SegmentedControl<T extends string>({ label, choices, value, onChange }: Props<T>) {
  const id = useId();
  return (
    <div class="segments row" role="radiogroup" aria-labelledby={id}>
      <span class="grow" id={id}>
        {label}
      </span>
      <div>
        {choices.map(([choice, text]) => (
          <label key={choice}>
            <input type="radio" name={id} checked={choice === value} onChange={() => onChange(choice)} />
            {text}
          </label>
        ))}
      </div>
    </div>
  );
}
