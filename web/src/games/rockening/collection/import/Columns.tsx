import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Column, ImportPreview } from "../../../../generated/rockening-extension";
import { Button } from "../../../../ui/controls/Button";
import { Choice } from "../Field";
import { isolated } from "../text";

interface Props {
  preview: ImportPreview;
  encodingChoice: ComponentChildren;
  remedies: ComponentChildren;
  onMatch: (columns: Column[]) => void;
  onCancel: () => void;
}

export function Columns({
  preview: { unclear, fields, ...preview },
  encodingChoice,
  remedies,
  onMatch,
  onCancel,
}: Props) {
  const [columns, setColumns] = useState(preview.columns);
  const choices = fields.map(({ name, label }) => [name, label] as const);
  return (
    <>
      <h2 class="headline-strip">Match the columns</h2>
      {unclear.length > 0 && (
        <div role="alert">
          <ul class="cutting note">
            {unclear.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </div>
      )}
      {remedies}
      {encodingChoice && <div class="cutting">{encodingChoice}</div>}
      <ul class="matches">
        {columns.map((column, n) => (
          <li key={column.index} class="cutting">
            <Choice
              label={column.header || `Column ${column.index + 1}`}
              value={column.field}
              choices={choices}
              onChoice={(field) => setColumns(columns.with(n, { ...column, field }))}
            />
            <p class="typed clip">{column.samples.map(isolated).join(" · ") || "Empty"}</p>
          </li>
        ))}
      </ul>
      <div class="action-bar at-foot">
        <Button onClick={onCancel}>Cancel</Button>
        <Button kind="primary" onClick={() => onMatch(columns)}>
          Read it this way
        </Button>
      </div>
    </>
  );
}
