import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../ui/controls/Button";

const MOST = 999_999;

interface NumberProps {
  label: string;
  value: number;
  /** The edition's problem is here. */
  faulty?: boolean;
  onChange: (value: number) => unknown;
}

/** A whole number. While it is being retyped, the edition keeps the last one. */
export function NumberInput({ label, value, faulty, onChange }: NumberProps) {
  const [typed, setTyped] = useState<{ text: string; over: number } | null>(null);
  function type(text: string) {
    const plain = text.normalize("NFKC").trim();
    const number = /^\d{1,6}$/.test(plain) ? Number(plain) : value;
    setTyped({ text, over: number });
    if (number !== value) onChange(number);
  }
  return (
    <input
      class="number"
      type="text"
      inputMode="numeric"
      aria-label={label}
      aria-invalid={faulty || undefined}
      value={typed?.over === value ? typed.text : value}
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={() => setTyped(null)}
    />
  );
}

export function Stepper({
  help,
  children,
  ...props
}: NumberProps & { help?: string; children?: ComponentChildren }) {
  const { label, value, onChange } = props;
  const id = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as a row everywhere
    <div class="switch stepper" role="group" aria-labelledby={id}>
      <span class="grow" id={id}>
        {children ?? label}
        {help && <small>{help}</small>}
      </span>
      <Button icon="minus" label={`${label}: one less`} onClick={() => value > 0 && onChange(value - 1)} />
      <NumberInput {...props} />
      <Button icon="plus" label={`${label}: one more`} onClick={() => value < MOST && onChange(value + 1)} />
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  faulty?: boolean;
  onChange: (value: string) => unknown;
}

export function TextInput({ label, value, placeholder, faulty, onChange }: TextProps) {
  return (
    <input
      class="grow"
      type="text"
      dir="auto"
      maxLength={60}
      aria-label={label}
      aria-invalid={faulty || undefined}
      placeholder={placeholder}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
