import type { TableOption, TableState } from "../generated/api";
import { Switch } from "../ui/Switch";
import { save } from "../ui/saved";
import { toastError } from "../ui/Toast";
import type { Connection } from "./connection";

interface Props {
  option: Omit<TableOption, "name">;
  value: unknown;
  onChange: (value: unknown) => unknown;
}

/** Any option of any game, drawn from what the server says of it. */
export function OptionField({ option: { label, help, choices, ...option }, value, onChange }: Props) {
  if (typeof option.default === "boolean") {
    return <Switch label={label} help={help} on={value === true} onChange={onChange} />;
  }
  const caption = (
    <span class="grow">
      {label}
      <small>{help}</small>
    </span>
  );
  return choices.length ? (
    <label class="switch">
      {caption}
      <select
        value={String(value)}
        onChange={({ currentTarget }) => {
          const chosen = choices[currentTarget.selectedIndex]?.value;
          currentTarget.value = String(value);
          onChange(chosen);
        }}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  ) : (
    <label class="switch wrap">
      {caption}
      <input
        type="text"
        key={value}
        defaultValue={String(value)}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

const PACE: Props["option"] = {
  label: "Bots’ pace",
  help: "How long they pause before each move.",
  default: "normal",
  choices: [
    { value: "slow", label: "Slow" },
    { value: "normal", label: "Normal" },
    { value: "instant", label: "Instant" },
  ],
};

export function PaceField({ table, connection }: { table: TableState; connection: Connection }) {
  if (table.seat === null || table.seats.every((seat) => seat.kind === "human")) return null;
  function change(pace: unknown) {
    save("pace", pace);
    connection.call("PATCH", "", { pace }).catch(toastError);
  }
  return <OptionField option={PACE} value={table.pace} onChange={change} />;
}
