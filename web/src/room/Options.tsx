import { gameEntry } from "../games/registry";
import type { TableOption } from "../generated/api";
import type { Session } from "../net/session";
import { playedByBot } from "../table/playedByBot";
import { Button } from "../ui/controls/Button";
import { Switch } from "../ui/controls/Switch";
import { toast, toastError } from "../ui/overlays/Toast";
import { save } from "../ui/storage";

interface Props {
  option: Omit<TableOption, "name" | "refines">;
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
  ) : typeof option.default === "number" ? (
    <label class="switch">
      {caption}
      <input
        type="number"
        key={value}
        defaultValue={String(value)}
        onChange={({ currentTarget }) => {
          const chosen = Number(currentTarget.value);
          currentTarget.value = String(value);
          onChange(chosen);
        }}
      />
    </label>
  ) : (
    <label class="switch wrap">
      {caption}
      <input
        dir="auto"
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

export function PaceField({ table, connection }: Session) {
  if (table.seat === null || !table.seats.some(playedByBot)) return null;
  function change(pace: unknown) {
    save("pace", pace);
    connection.call("PATCH", "", { pace }).catch(toastError);
  }
  return <OptionField option={PACE} value={table.pace} onChange={change} />;
}

const CLOCK: Props["option"] = {
  label: "Clock",
  help: "Two minutes or 40 seconds a decision; then a harmless move is made.",
  default: "off",
  choices: [
    { value: "off", label: "Off" },
    { value: "relaxed", label: "Relaxed" },
    { value: "brisk", label: "Brisk" },
  ],
};

export function ClockField({ table, connection }: Session) {
  const change = (clock: unknown) =>
    table.seat === table.host
      ? connection.call("PATCH", "", { clock }).catch(toastError)
      : toast("Only the host can set the clock.");
  const help = [CLOCK.help, gameEntry(table.game).clockNote].join(" ").trim();
  return <OptionField option={{ ...CLOCK, help }} value={table.clock} onChange={change} />;
}

const VOICE: Props["option"] = {
  label: "Voice call",
  help: "Paste the link of a call to pin it for the players.",
  default: "",
  choices: [],
};

export function VoiceField({ table, connection }: Session) {
  const change = (voice_url: unknown) => connection.call("PATCH", "", { voice_url }).catch(toastError);
  if (!table.voice_url) return <OptionField option={VOICE} value="" onChange={change} />;
  return (
    <div class="row">
      <a class="button grow" href={table.voice_url} target="_blank" rel="noreferrer">
        <span class="clip">Join the call at {table.voice_url.split("/")[2]}</span>
      </a>
      <Button kind="quiet" icon="close" label="Unpin the call" onClick={() => change("")} />
    </div>
  );
}

/** What the host may change at any time, and everybody sees. */
export function HostSwitches({ table, connection }: Session) {
  const set = (change: object) =>
    table.seat === table.host
      ? connection.call("PATCH", "", change).catch(toastError)
      : toast("Only the host can change that.");
  return (
    <>
      <Switch
        label="Hints"
        help="Any player may ask the coach for a move."
        on={table.hints}
        onChange={(hints) => set({ hints })}
      />
      <Switch
        label="Mute the chat"
        help="For the whole table."
        on={table.muted}
        onChange={(muted) => set({ muted })}
      />
    </>
  );
}
