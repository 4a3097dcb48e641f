import { useState } from "preact/hooks";
import type { Column, ImportPreview, ImportResult } from "../../../../generated/rockening-extension";
import { ApiError, randomId } from "../../../../net/api";
import { Button } from "../../../../ui/controls/Button";
import { FileButton } from "../../../../ui/controls/FileButton";
import { toast } from "../../../../ui/overlays/Toast";
import { callCollection, type OpenCollection, query } from "../api";
import { ErrorList } from "../ErrorList";
import { cardCount } from "../text";
import { Columns } from "./Columns";
import { EncodingChoice } from "./EncodingChoice";
import { PastImports } from "./PastImports";
import { type Mode, Preview } from "./Preview";
import { Remedies } from "./Remedies";

const MOST_BYTES = 20_000_000;
const EXAMPLE = "Band, Members, Fights, Wins\nOwls, Ann (vocals); Bo (drums), 12, 3";

/** What is to be imported, and how to read it. */
interface Source {
  data: Blob;
  name: string;
  pasted: boolean;
  columns: string;
  /** Empty to let the server detect it. */
  encoding: string;
  skip_bad_rows: boolean;
  solo: boolean;
}

interface Read {
  source: Source;
  preview: ImportPreview;
  /** The idempotency key for saving it. */
  once: string;
}

export function Import({ collection, onImported }: { collection: OpenCollection; onImported: () => void }) {
  const [cells, setCells] = useState("");
  const [read, setRead] = useState<Read | null>(null);
  const [tried, setTried] = useState<Source | null>(null);
  const [matching, setMatching] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const [busy, setBusy] = useState<string | null>(null);

  async function work(doing: string, job: () => Promise<void>) {
    if (busy) return;
    setBusy(doing);
    setError(null);
    await job().catch(setError);
    setBusy(null);
  }

  async function look(source: Source) {
    const { data, ...how } = source;
    setTried(source);
    const preview = await callCollection<ImportPreview>(
      collection.key,
      "POST",
      `import/preview?${query(how)}`,
      data,
    );
    setRead({ source, preview, once: randomId() });
    setMatching(preview.unclear.length > 0);
    scrollTo(0, 0);
  }

  const open = (file: Blob, name: string) =>
    work("Reading…", async () => {
      setTried(null);
      if (file.size > MOST_BYTES) throw new Error("This has more than 20 MB. Split it into smaller files.");
      // A copy, so that what is saved is what was shown, even if the file changes meanwhile.
      await look({
        data: new Blob([await file.arrayBuffer()]),
        name,
        pasted: !name,
        columns: "",
        encoding: "",
        skip_bad_rows: false,
        solo: false,
      });
    });

  const match = (source: Source, columns: Column[]) =>
    work("Reading…", () =>
      look({ ...source, columns: columns.map(({ index, field }) => `${index}:${field}`).join() }),
    );

  const encodingChoice = (source: Source, value: string) => (
    <EncodingChoice
      value={value}
      onChoice={(encoding) => work("Reading…", () => look({ ...source, encoding }))}
    />
  );
  const remedies = (source: Source, offered: string[]) => (
    <Remedies
      offered={offered}
      onChoice={(remedy) =>
        work("Reading…", () =>
          look({ ...source, [remedy]: true }).catch((cause) => {
            setRead(null); // what it said of the file no longer holds
            throw cause;
          }),
        )
      }
    />
  );
  const offers = read && !error && remedies(read.source, read.preview.remedies);
  const encoding = read?.preview.encoding ?? read?.source.encoding;
  const choice = read && encoding ? encodingChoice(read.source, encoding) : null;

  const save = ({ source: { data, ...how }, once }: Read, mode: Mode) =>
    work("Saving…", async () => {
      const done = await callCollection<ImportResult>(
        collection.key,
        "POST",
        `import?${query({ ...how, mode, once })}`,
        data,
      );
      const deck = done.in_deck
        ? " New cards join your deck."
        : " Your deck has no room for them all, so is as it was.";
      const added = done.added ? `Added ${cardCount(done.added)}.${deck}` : "";
      const updated = done.updated ? `Updated ${cardCount(done.updated)}.` : "";
      const deeds = `${updated} ${added}`.trim();
      toast(deeds ? `${deeds} You can undo this under Import.` : "Your cards were up to date already.");
      collection.refresh();
      onImported();
      location.hash = collection.href("cards");
    });

  function startAgain() {
    setRead(null);
    setError(null);
  }

  return (
    <div class="footed stack" aria-busy={busy !== null}>
      {busy && (
        <p class="working" role="status">
          {busy}
        </p>
      )}
      {error && <ErrorList error={error}>{!read && <h2>Nothing was imported</h2>}</ErrorList>}
      {error instanceof ApiError && tried && remedies(tried, error.retryWith)}
      {error && !read && tried && !tried.pasted && (
        <details class="cutting">
          <summary>Try another text encoding</summary>
          {encodingChoice(tried, tried.encoding)}
        </details>
      )}
      {read && matching && (
        <Columns
          key={read.once}
          preview={read.preview}
          encodingChoice={choice}
          remedies={offers}
          onMatch={(columns) => match(read.source, columns)}
          onCancel={read.preview.unclear.length ? startAgain : () => setMatching(false)}
        />
      )}
      {read && !matching && (
        <Preview
          name={read.source.name}
          preview={read.preview}
          encodingChoice={choice}
          remedies={offers}
          onColumns={() => setMatching(true)}
          onCancel={startAgain}
          onSave={(mode) => save(read, mode)}
        />
      )}
      {!read && !error && <PastImports collection={collection} />}
      {!read && (
        <div class="two-up">
          <section class="cutting stack">
            <h2 class="headline-strip">From a file</h2>
            <p>
              Turn a list of bands into cards: CSV, TSV, Excel (.xlsx) or JSON. It can have a row for each
              band or for each member, or roles as columns.
            </p>
            <p>You see the cards before anything is saved.</p>
            <FileButton onFile={(file) => open(file, file.name)}>Choose a file</FileButton>
          </section>
          <section class="cutting stack">
            <h2 class="headline-strip">From a spreadsheet</h2>
            <label class="field">
              <span>Paste cells, with their headers</span>
              <textarea
                class="cells"
                rows={5}
                wrap="off"
                spellcheck={false}
                placeholder={EXAMPLE}
                value={cells}
                onInput={(event) => setCells(event.currentTarget.value)}
              />
            </label>
            <Button
              whyNot={!cells.trim() && "Paste some cells first."}
              onClick={() => open(new Blob([cells]), "")}
            >
              Preview these cells
            </Button>
          </section>
        </div>
      )}
    </div>
  );
}
