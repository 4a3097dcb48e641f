import { useState } from "preact/hooks";
import { request } from "../../../../net/api";
import { Button } from "../../../../ui/controls/Button";
import { toast, toastError } from "../../../../ui/overlays/Toast";
import { type OpenCollection, query } from "../api";
import { Choice } from "../Field";
import { SHOWS, type Show } from "./search";

/** An export that is too large for one import. */
interface Split {
  format: string;
  show: Show;
  parts: number;
  version: string;
  saved: number[];
}

export function Export({ collection }: { collection: OpenCollection }) {
  const [show, setShow] = useState<Show>("all");
  const [last, setSplit] = useState<Split | null>(null);
  const split = last?.show === show ? last : null;
  const [busy, setBusy] = useState(false);
  const whyNot = busy && "A file is being made.";

  // Fetched and then saved, because a plain link could not carry the key outside its address.
  async function save(format: string, part: number, earlier: Split | null) {
    const path = `rockening/export?${query({ format, show, part })}`;
    const response = await request(path, { token: collection.key, slow: true });
    const parts = Number(response.headers.get("Export-Parts"));
    const version = response.headers.get("Export-Version") ?? "";
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = `rockening-cards${parts > 1 ? `-${part}-of-${parts}` : ""}.${format}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    const kept = earlier?.version === version ? earlier.saved : [];
    if (earlier && !kept.length) toast("Your cards have changed meanwhile, so save the other files again.");
    setSplit(parts > 1 ? { format, show, parts, version, saved: [...kept, part] } : null);
  }

  async function download(format: string, part = 1, earlier: Split | null = null) {
    setBusy(true);
    await save(format, part, earlier).catch(toastError);
    setBusy(false);
  }

  return (
    <>
      <h3>As a file</h3>
      <p class="muted">Both kinds import again to the same cards, without their photos.</p>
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
        {busy
          ? "Making the file…"
          : split &&
            `These cards take ${split.parts} files, as one would be too large to import. Save them all, and import them one by one.`}
      </p>
      {split && (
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
