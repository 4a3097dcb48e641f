import "./me.css";
import { useState } from "preact/hooks";
import type { OldData } from "../generated/rooms";
import { call } from "../net/api";
import { ownerKey } from "../net/seats";
import { useAsync } from "../net/useAsync";
import { Confirm } from "../ui/controls/Confirm";
import { NarrowPage } from "../ui/NarrowPage";
import { toast, toastError } from "../ui/overlays/Toast";
import { capitalise, dayOf } from "../ui/text";

const AGES = [
  [0, "Any time"],
  [7, "A week"],
  [30, "A month"],
  [90, "Three months"],
  [365, "A year"],
] as const;

const CONSEQUENCES: Record<string, string> = {
  games: "Their replays go too. A room keeps their results.",
  rooms: "Their games, chat and standings go too. Their people keep their cards and other rooms.",
  editions: "Their links stop working. Rooms and games that chose them keep their copies.",
};

/** For whoever runs the server: what it keeps, the longest unused first. */
export function OwnerPage() {
  const [days, setDays] = useState(90);
  const [deletions, setDeletions] = useState(0);
  const token = ownerKey();
  const { value, error } = useAsync(
    async () => ({ days, kinds: await call<OldData[]>(`owner/data?days=${days}`, { token }) }),
    `${days} ${deletions}`,
  );
  async function remove(path: string) {
    const done = await call<{ deleted: number }>(`owner/data/${path}`, { method: "DELETE", token }).catch(
      toastError,
    );
    if (done) toast(`Deleted ${done.deleted}.`);
    setDeletions(deletions + 1);
  }
  return (
    <NarrowPage title="This server’s data" back="#/me">
      <label class="switch panel">
        <span class="grow">Unused for at least</span>
        <select value={days} onChange={(event) => setDays(Number(event.currentTarget.value))}>
          {AGES.map(([age, label]) => (
            <option key={age} value={age}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {error && <p role="alert">{error.message}</p>}
      {value?.kinds.map(({ kind, total, oldest }) => (
        <section key={kind} class="panel stack" aria-label={capitalise(kind)}>
          <h2 class="tape">
            {capitalise(kind)}: {total}
          </h2>
          <ul class="kept">
            {oldest.map(({ id, about, used_at }) => (
              <li key={id} class="row">
                <p class="grow">
                  <bdi>{about}</bdi> <small class="muted">Last used {dayOf(used_at)}</small>
                </p>
                <Confirm icon="close" action="Delete this" onYes={() => remove(`${kind}/${id}`)}>
                  <bdi>{about}</bdi>. This cannot be undone.
                </Confirm>
              </li>
            ))}
          </ul>
          {total > oldest.length && <p class="muted">And {total - oldest.length} more.</p>}
          {total > 1 && (
            <Confirm
              action={`Delete all ${total} ${kind}`}
              onYes={() => remove(`${kind}?days=${value.days}`)}
            >
              {CONSEQUENCES[kind]} This cannot be undone.
            </Confirm>
          )}
        </section>
      ))}
    </NarrowPage>
  );
}
