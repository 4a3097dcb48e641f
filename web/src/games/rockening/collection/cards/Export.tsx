import { useState } from "preact/hooks";
import { request } from "../../../../net/api";
import { Button } from "../../../../ui/controls/Button";
import { toast, toastError } from "../../../../ui/overlays/Toast";
import { type OpenCollection, query } from "../api";
import { Choice } from "../Field";
import { SHOWS, type Show } from "./search";

/** The last export. One that is too large for an import comes in parts. */
export interface Exported {
  format: string;
  show: Show;
  parts: number;
  version: string;
  saved: number[];
}

interface Props {
  collection: OpenCollection;
  /** It outlasts the sheet, so that closing it halfway loses nothing. */
  exported: [Exported | null, (exported: Exported) => void];
}

const nameOf = (format: string, part: number, parts: number) =>
  `rockening-cards${parts > 1 ? `-${part}-of-${parts}` : ""}.${format}`;

function progressOf({ format, parts, saved }: Exported): string {
  if (parts === 1) return `Saved as ${nameOf(format, 1, 1)}, which holds all of these cards.`;
  const files = `${parts} ${format.toUpperCase()} files`;
  return new Set(saved).size === parts
    ? `All ${files} are saved. Import them one by one.`
    : `These cards take ${files}, as one would be too large to import. Save them all.`;
}

export function Export({ collection, exported: [last, setLast] }: Props) {
  const [show, setShow] = useState<Show>(last?.show ?? "all");
  const split = last?.show === show ? last : null;
  const [busy, setBusy] = useState(false);
  const whyNot = busy && "A file is being made.";

  // Fetched and then saved, because a plain link could not carry the key outside its address.
  async function save(format: string, part: number, earlier: Exported | null) {
    const path = `rockening/export?${query({ format, show, part })}`;
    const response = await request(path, { token: collection.key, slow: true });
    const parts = Number(response.headers.get("Export-Parts"));
    const version = response.headers.get("Export-Version") ?? "";
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = nameOf(format, part, parts);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    const kept = earlier?.version === version ? earlier.saved : [];
    if (earlier && !kept.length) toast("Your cards have changed meanwhile, so save the other files again.");
    setLast({ format, show, parts, version, saved: [...kept, part] });
  }

  async function download(format: string, part = 1, earlier: Exported | null = null) {
    setBusy(true);
    await save(format, part, earlier).catch(toastError);
    setBusy(false);
  }

  return (
    <>
      <h3>As a file</h3>
      <p class="muted">
        Either will do as a backup, though neither holds photos. CSV also opens in a spreadsheet.
      </p>
      <Choice label="Cards to export" value={show} choices={SHOWS} onChoice={setShow} />
      <div class="action-bar">
        <Button whyNot={whyNot} onClick={() => download("csv")}>
          Export CSV
        </Button>
        <Button whyNot={whyNot} onClick={() => download("json")}>
          Export JSON
        </Button>
      </div>
      <p role="status" hidden={!busy && !split}>
        {busy ? "Making the file…" : split && progressOf(split)}
      </p>
      {split && split.parts > 1 && (
        <div class="stack">
          {Array.from({ length: split.parts }, (_, place) => place + 1).map((part) => (
            <Button
              key={part}
              kind={split.saved.includes(part) ? undefined : "primary"}
              whyNot={whyNot}
              onClick={() => download(split.format, part, split)}
            >
              {split.saved.includes(part) ? "Saved" : "Save"} file {part} of {split.parts}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
