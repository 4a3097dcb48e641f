import { useState } from "preact/hooks";
import {
  type Fields,
  isBySeat,
  isEmpty,
  isFields,
  label,
  type Play,
  playerText,
  titleOf,
  valueText,
} from "./text";

/** A group with more values than this starts folded. */
const MOST_UNFOLDED = 12;

interface Row {
  key: string;
  heading: string;
  /** The field's name, which says whether a number is a seat. */
  name: string;
  value: unknown;
}

const sizeOf = (value: unknown): number =>
  isFields(value) ? Object.values(value).reduce((sum: number, item) => sum + sizeOf(item), 0) : 1;

function rowsOf(play: Play, name: string, group: Fields): Row[] {
  const bySeat = isBySeat(play, name, group);
  return Object.entries(group).flatMap(([key, value]) => {
    if (key === "id" && titleOf(group)) return [];
    if (!Array.isArray(group)) return [{ key, heading: label(key), name: key, value }];
    const heading = bySeat ? playerText(play, Number(key)) : (titleOf(value) ?? `${Number(key) + 1}.`);
    return [{ key, heading, name: bySeat ? "" : name, value }];
  });
}

/** An object or a list, with a row for each of its values. Those that hold more can be folded. */
export function FieldList({ play, name = "", group }: { play: Play; name?: string; group: Fields }) {
  return (
    <ul class="field-list">
      {rowsOf(play, name, group).map((row) => (
        <li key={row.key}>
          <Field play={play} row={row} />
        </li>
      ))}
    </ul>
  );
}

function Field({ play, row }: { play: Play; row: Row }) {
  const { heading, name, value } = row;
  const isPlainList = Array.isArray(value) && !value.some(isFields) && !isBySeat(play, name, value);
  if (isFields(value) && !isEmpty(value) && !isPlainList)
    return <Group {...{ play, heading, name }} group={value} />;
  return (
    <p class="field-row">
      <bdi class="muted">{heading}</bdi> <b>{valueText(play, name, value)}</b>
    </p>
  );
}

export function Group({
  play,
  heading,
  name,
  group,
  folded,
}: {
  play: Play;
  heading: string;
  name?: string;
  group: Fields;
  folded?: boolean;
}) {
  const [open, setOpen] = useState(() => !folded && sizeOf(group) <= MOST_UNFOLDED && !titleOf(group));
  const title = titleOf(group);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <bdi>{heading}</bdi>
        {title && title !== heading && (
          <>
            : <bdi>{title}</bdi>
          </>
        )}
        {Array.isArray(group) && ` (${group.length})`}
      </summary>
      {open && <FieldList play={play} name={name} group={group} />}
    </details>
  );
}
