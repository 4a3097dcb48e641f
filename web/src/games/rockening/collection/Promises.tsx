import { useState } from "preact/hooks";
import type { Ledger, LedgerEntry } from "../../../generated/rockening-extension";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { toastError } from "../../../ui/overlays/Toast";
import { classes, markerClass } from "../../../ui/text";
import { callCollection, type OpenCollection, useLatest } from "./api";
import { ErrorList } from "./ErrorList";
import { formatDate } from "./text";

export function Promises({ collection }: { collection: OpenCollection }) {
  const { value, error } = useLatest(
    () => callCollection<Ledger>(collection.key, "GET", "promises"),
    collection.version,
  );
  const [settling, setSettling] = useState<LedgerEntry | null>(null);
  if (!value) return error ? <ErrorList error={error} /> : null;

  function settle({ id }: LedgerEntry, status: LedgerEntry["status"]) {
    setSettling(null);
    callCollection(collection.key, "PUT", `promises/${id}`, { status }).then(collection.refresh, toastError);
  }

  return (
    <div class="two-up">
      <section class="stack" aria-label="Owed to you">
        <h2 class="headline-strip">Owed to you</h2>
        {value.owed.length === 0 && (
          <p class="cutting">
            Nothing yet. If you take a promise for a card in a game for keeps, it is noted here.
          </p>
        )}
        {value.owed.map((promise) => (
          <Note key={promise.id} promise={promise} onSettle={() => setSettling(promise)} />
        ))}
      </section>
      <section class="stack" aria-label="You owe">
        <h2 class="headline-strip">You owe</h2>
        {value.owing.length === 0 && <p class="cutting">Nothing. Your good name is safe.</p>}
        {value.owing.map((promise) => (
          <Note key={promise.id} promise={promise} />
        ))}
      </section>
      {settling && (
        <Sheet title="Settle the promise" onClose={() => setSettling(null)}>
          <p>
            <bdi>{settling.debtor}</bdi> promised “<bdi>{settling.text}</bdi>”. Once settled, it cannot be
            opened again.
          </p>
          <div class="action-bar">
            <Button onClick={() => settle(settling, "forgiven")}>I forgive it</Button>
            <Button kind="primary" onClick={() => settle(settling, "kept")}>
              It was kept
            </Button>
          </div>
        </Sheet>
      )}
    </div>
  );
}

/** Only the one who is owed has `onSettle`. */
function Note({ promise, onSettle }: { promise: LedgerEntry; onSettle?: () => void }) {
  const { text, debtor, creditor, band, made_at, status, settled_at } = promise;
  return (
    <article class={status === "open" ? "cutting note iou stack" : "cutting iou stack"}>
      <p class={classes("pledge", markerClass(text))} dir="auto">
        {text}
      </p>
      <p class="small">
        {onSettle ? "From" : "To"}{" "}
        <b>
          <bdi>{onSettle ? debtor : creditor}</bdi>
        </b>{" "}
        for the card <bdi>{band}</bdi> on {formatDate(made_at)}.
      </p>
      {status !== "open" ? (
        <p class="stamp">
          {status} {settled_at && formatDate(settled_at)}
        </p>
      ) : onSettle ? (
        <Button onClick={onSettle}>Settle</Button>
      ) : (
        <p class="small muted">
          Open until <bdi>{creditor}</bdi> marks it kept or forgiven.
        </p>
      )}
    </article>
  );
}
