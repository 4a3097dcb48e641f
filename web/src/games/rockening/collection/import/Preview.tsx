import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ImportPreview } from "../../../../generated/rockening-extension";
import { Button } from "../../../../ui/controls/Button";
import { capitalise, listOf } from "../../../../ui/text";
import { Card } from "../../cards/Card";
import { cardCount, formatNumber, isolated } from "../text";
import { Changes } from "./Changes";

export type Mode = "update" | "add";

interface Props {
  /** The file's, or empty for pasted cells. */
  name: string;
  preview: ImportPreview;
  encodingChoice: ComponentChildren;
  remedies: ComponentChildren;
  onColumns: () => void;
  onCancel: () => void;
  onSave: (mode: Mode) => void;
}

export function Preview({ name, preview, encodingChoice, remedies, onColumns, onCancel, onSave }: Props) {
  const { total, counts, samples, changes, warnings, source, columns } = preview;
  const [mode, setMode] = useState<Mode>("update");
  const known = total - counts.new;
  const updating = mode === "update" && known > 0;
  // The file alone may give only a part of a matched card.
  const shown = updating ? preview.update_samples : samples;
  const some = (parts: [number, string][]) =>
    listOf(
      parts.filter(([number]) => number).map(([number, text]) => text.replace("#", formatNumber(number))),
    );
  const deeds = some(
    mode === "add"
      ? [[total, "add #"]]
      : [
          [counts.new, "add #"],
          [counts.matching, "update #"],
        ],
  );
  const last = mode === "add" ? total : counts.matching || counts.new;
  const outcome = some([
    [counts.matching, "# updated"],
    [counts.new, "# new"],
    [counts.unchanged, "# the same already"],
    [counts.uneditable, "# that cannot be changed"],
  ]);
  const option = (value: Mode, label: string, help: string) => (
    <label class="switch">
      <input type="radio" name="mode" checked={mode === value} onChange={() => setMode(value)} />
      <span>
        <b>{label}</b>
        <small>{help}</small>
      </span>
    </label>
  );
  return (
    <>
      <h2 class="headline-strip">{cardCount(total)} found</h2>
      <div class="two-up">
        <div class="cutting stack">
          <p>
            <b>Nothing is saved yet.</b> {name ? `${isolated(name)} was read` : "Read"} as {source}.
          </p>
          {encodingChoice}
          {preview.encoding_example && (
            <p role="status">
              That gives <b>{isolated(preview.encoding_example)}</b>.
            </p>
          )}
          {columns.length > 0 && <Button onClick={onColumns}>Check the columns</Button>}
        </div>
        {known > 0 && (
          <fieldset class="cutting">
            <legend class="unseen">Matching cards</legend>
            <p>
              {formatNumber(known)} of them {known === 1 ? "matches a card" : "match cards"} that you have.
            </p>
            {option(
              "update",
              "Update matching cards",
              `${outcome}. What the file does not give stays as it is.`,
            )}
            {option("add", "Add all as new cards", "You get a second copy of those that match.")}
          </fieldset>
        )}
      </div>
      {warnings.length > 0 && (
        <ul class="cutting note" aria-label="Warnings">
          {warnings.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
      {remedies}
      {mode === "update" && <Changes key={changes.length} changes={changes} />}
      {shown.length > 0 && (
        <>
          <p class="typed">
            {updating ? "New and updated cards, as they will be" : "The cards"}
            {shown.length < (updating ? counts.new + counts.matching : total) &&
              `: the first ${shown.length}`}
          </p>
          <ul class="card-grid" aria-label="Preview">
            {shown.map((band, n) => (
              <li key={n} class="pasted">
                <Card card={band} />
              </li>
            ))}
          </ul>
        </>
      )}
      <div class="action-bar at-foot">
        <Button onClick={onCancel}>Cancel</Button>
        <Button
          kind="primary"
          whyNot={!deeds && "This would change none of your cards."}
          onClick={() => onSave(mode)}
        >
          {deeds ? `${capitalise(deeds)} ${last === 1 ? "card" : "cards"}` : "Nothing to change"}
        </Button>
      </div>
    </>
  );
}
