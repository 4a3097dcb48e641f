import { useState } from "preact/hooks";
import type { ImportUndo, PastImport } from "../../../../generated/rockening-extension";
import { randomId } from "../../../../net/api";
import { BulletList } from "../../../../ui/BulletList";
import { Button } from "../../../../ui/controls/Button";
import { Sheet } from "../../../../ui/overlays/Sheet";
import { toast, toastError } from "../../../../ui/overlays/Toast";
import { listOf } from "../../../../ui/text";
import { callCollection, type OpenCollection, query, useLatest } from "../api";
import { cardCount, formatNumber, isolated } from "../text";

const NAMES_SHOWN = 5;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

const nameOf = (past: PastImport) => (past.name ? isolated(past.name) : "pasted cells");

/** The imports that can be undone. The server keeps them, so they outlast a reload. */
export function PastImports({ collection }: { collection: OpenCollection }) {
  const [undoing, setUndoing] = useState<PastImport | null>(null);
  const { value = [] } = useLatest(
    () => callCollection<PastImport[]>(collection.key, "GET", "imports"),
    collection.version,
  );
  const [last, ...earlier] = value;
  const line = (past: PastImport) => (
    <div key={past.id} class="past-import row">
      <p class="grow">
        From <b>{nameOf(past)}</b>, {WHEN.format(past.at * 1000)}:{" "}
        {listOf(
          [
            past.added && `${cardCount(past.added)} added`,
            past.updated && `${cardCount(past.updated)} updated`,
          ].filter((text) => text !== 0),
        )}
        .
      </p>
      <Button label={`Undo the import from ${nameOf(past)}`} onClick={() => setUndoing(past)}>
        Undo
      </Button>
    </div>
  );
  return (
    <>
      {last && (
        <section class="cutting stack" aria-label="Past imports">
          <h2 class="headline-strip">Last import</h2>
          {line(last)}
          {earlier.length > 0 && (
            <details>
              <summary>Earlier imports</summary>
              <div class="stack">{earlier.map(line)}</div>
            </details>
          )}
        </section>
      )}
      {undoing && <Undo collection={collection} past={undoing} onClose={() => setUndoing(null)} />}
    </>
  );
}

function Undo({
  collection,
  past,
  onClose,
}: {
  collection: OpenCollection;
  past: PastImport;
  onClose: () => void;
}) {
  const [once] = useState(randomId);
  const [busy, setBusy] = useState(false);
  const path = `imports/${past.id}/undo`;
  const { value: plan, error } = useLatest(
    () => callCollection<ImportUndo>(collection.key, "GET", path),
    collection.version,
  );
  function close() {
    onClose();
    collection.refresh();
  }
  async function undo() {
    setBusy(true);
    const done = await callCollection<ImportUndo>(
      collection.key,
      "POST",
      `${path}?${query({ once })}`,
    ).finally(() => setBusy(false));
    toast(`Removed ${cardCount(done.removed)}, and restored ${formatNumber(done.restored)}.`);
    close();
  }
  return (
    <Sheet title="Undo this import?" onClose={close}>
      <p class="past-import">
        From <b>{nameOf(past)}</b>, {WHEN.format(past.at * 1000)}.
      </p>
      {error && <p role="alert">{error.message}</p>}
      {!error && !plan && <p role="status">Looking at your cards…</p>}
      {!error && plan && (
        <>
          <BulletList points={consequences(plan, collection.profile.deck)} />
          <div class="stack apart">
            {plan.removed + plan.restored > 0 && (
              <Button
                kind="danger"
                whyNot={busy && "It is being undone."}
                onClick={() => undo().catch(toastError)}
              >
                {busy ? "Undoing…" : "Yes, undo it"}
              </Button>
            )}
            <Button onClick={close}>{plan.removed + plan.restored > 0 && !busy ? "No" : "Back"}</Button>
          </div>
        </>
      )}
    </Sheet>
  );
}

function consequences(
  { removed, restored, edited, traded, held, deck }: ImportUndo,
  deckNow: number,
): string[] {
  const sentences: [unknown, string][] = [
    [!removed && !restored, "There is nothing to undo now."],
    [removed, `Removes ${cardCount(removed)} that it added.`],
    [restored, `Takes back its changes to ${cardCount(restored)}.`],
    [deck !== deckNow, `Your deck is left with ${cardCount(deck)}.`],
    [edited.length, `Cards that were changed since stay, and keep those later changes: ${some(edited)}.`],
    [traded.length, `Cards that were traded stay with their owners, as they are: ${some(traded)}.`],
    [
      held.length,
      `Cards in an unfinished game for keeps stay for now: ${some(held)}. Undo again when it ends.`,
    ],
  ];
  return sentences.filter(([applies]) => applies).map(([, text]) => text);
}

function some(names: string[]): string {
  const more = names.length - NAMES_SHOWN;
  return listOf([
    ...names.slice(0, NAMES_SHOWN).map(isolated),
    ...(more > 0 ? [`${formatNumber(more)} more`] : []),
  ]);
}
