import { useRef, useState } from "preact/hooks";
import type { CardChange } from "../../../../generated/rockening-extension";
import { capitalise, classes } from "../../../../ui/text";
import { Pager } from "../cards/Pager";

const ON_A_PAGE = 20;

/** The old and the new of each card that differs from the file. */
export function Changes({ changes }: { changes: CardChange[] }) {
  const [offset, setOffset] = useState(0);
  const top = useRef<HTMLElement>(null);
  if (!changes.length) return null;
  function turn(to: number) {
    setOffset(to);
    top.current?.scrollIntoView();
  }
  return (
    <section class="stack" aria-label="Changes" ref={top}>
      <p class="typed">Your cards that differ from the file</p>
      <ul class="changes">
        {changes.slice(offset, offset + ON_A_PAGE).map((change) => (
          <Change key={change.id} change={change} />
        ))}
      </ul>
      <Pager offset={offset} size={ON_A_PAGE} total={changes.length} onOffset={turn} />
    </section>
  );
}

function Change({ change: { band, former_name, fields, refusal } }: { change: CardChange }) {
  const cell = (text: string) => <td>{text ? <bdi>{text}</bdi> : <i>none</i>}</td>;
  return (
    <li class={classes("cutting", refusal && "note")}>
      <h3>
        <bdi>{band}</bdi>
      </h3>
      {former_name && (
        <p class="small">
          The file still calls it <bdi>{former_name}</bdi>. It keeps its new name.
        </p>
      )}
      {refusal && (
        <p>
          <b>Stays as it is.</b> {refusal}
        </p>
      )}
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{refusal ? "Yours" : "Old"}</th>
            <th scope="col">{refusal ? "The file’s" : "New"}</th>
          </tr>
        </thead>
        <tbody>
          {fields.map((each) => (
            <tr key={each.field}>
              <th scope="row">{capitalise(each.field)}</th>
              {cell(each.old)}
              {cell(each.new)}
            </tr>
          ))}
        </tbody>
      </table>
    </li>
  );
}
