/** A game's options: all of them for its host, and for anybody else only those that differ from the usual. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { GameOwnOptions } from "../../games/GameExtras";
import { gameEntry } from "../../games/registry";
import type { TableOption } from "../../generated/api";
import type { Arranging } from "../../net/session";
import { useAsync } from "../../net/useAsync";
import { Button } from "../../ui/controls/Button";
import { Sheet } from "../../ui/overlays/Sheet";
import { toastError } from "../../ui/overlays/Toast";
import { ALLOWANCES, ClockField, HintsSwitch, OptionField, PaceField } from "./Options";

const plainOptions = ({ game }: Arranging) =>
  game.options.filter(({ name }) => !gameEntry(game.name).ownOptions?.names.includes(name));

export function GameOptions(props: Arranging) {
  const { table, connection } = props;
  const { value: EditionField } = useAsync(
    async () => (await import("../../workshop/EditionField")).EditionField,
  );
  return (
    <>
      <GameOwnOptions {...props} />
      {plainOptions(props).map((option) => (
        <OptionField
          key={option.name}
          option={option}
          value={table.options[option.name] ?? option.default}
          onChange={(value) =>
            connection.call("PATCH", "", { options: { [option.name]: value } }).catch(toastError)
          }
        />
      ))}
      <ClockField {...props} />
      <PaceField {...props} />
      <HintsSwitch {...props} />
      {EditionField && <EditionField {...props} />}
    </>
  );
}

/** For the host, beside the button that starts the game. */
export function ChosenEdition(props: Arranging & { pictured?: boolean }) {
  const custom = props.table.edition !== null;
  const { value: Edition } = useAsync(
    async () => (custom ? (await import("../../workshop/EditionField")).HostsEdition : undefined),
    custom,
  );
  return Edition ? <Edition {...props} /> : null;
}

/** The `children` come first in its sheet. */
export function OptionsButton({ children, ...props }: Arranging & { children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="settings" onClick={() => setOpen(true)}>
        Options
      </Button>
      {open && (
        <Sheet title="Options" onClose={() => setOpen(false)}>
          {children}
          <GameOptions {...props} />
        </Sheet>
      )}
    </>
  );
}

export function valueText({ choices }: TableOption, value: unknown): string {
  const words =
    choices.find((it) => it.value === value)?.label ?? { true: "on", false: "off" }[String(value)];
  return words ?? String(value);
}

export function ChosenOptions(props: Arranging) {
  const { options, clock } = props.table;
  const unusual = plainOptions(props).filter((it) => (options[it.name] ?? it.default) !== it.default);
  return (
    <>
      {unusual.map((option) => {
        const { name, label, help } = option;
        const value = options[name];
        return (
          <p key={name} class="small">
            <b>
              {label}: <bdi>{valueText(option, value)}</bdi>.
            </b>{" "}
            {value === true && <span class="muted">{help}</span>}
          </p>
        );
      })}
      {clock !== "off" && (
        <p class="small">
          <b>Clock: {ALLOWANCES[clock]} a decision.</b>
        </p>
      )}
    </>
  );
}
