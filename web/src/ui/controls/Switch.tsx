interface Props {
  label: string;
  help?: string;
  on: boolean;
  onChange: (on: boolean) => unknown;
}

export function Switch({ label, help, on, onChange }: Props) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => {
          // The box follows only the `on` prop, so that a refused change does not look accepted.
          event.currentTarget.checked = on;
          onChange(!on);
        }}
      />
      <span class="grow">
        {label}
        {help && <small>{help}</small>}
      </span>
    </label>
  );
}
