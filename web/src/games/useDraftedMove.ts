import { useLayoutEffect, useRef } from "preact/hooks";
import { useListener } from "../ui/hooks/useListener";
import type { Play, Shapes } from "./screens";
import { useDraft } from "./useDraft";

interface Drafted<A> {
  actions: A[];
  /** `play.movedAt` when the server was given these. Its copy lapses with my next move, taken back or not. */
  savedAt?: number;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Typed text as the rules take it: one line, with no control character or half of an emoji. */
export function tidied<A extends object>(actions: A[]): A[] {
  return actions.map((action) =>
    "text" in action && typeof action.text === "string"
      ? { ...action, text: action.text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim() }
      : action,
  );
}

/**
 * A move that I am preparing. The browser keeps it, and so does the server, which makes it if my time runs out
 * or a bot takes over, and hands it to my other devices. `name` must change with the decision.
 */
export function useDraftedMove<S extends Shapes>(
  play: Play<S>,
  name: string,
  first?: S["action"][],
): [S["action"][] | undefined, (actions: S["action"][]) => void] {
  type Draft = Drafted<S["action"]> | undefined;
  const { view, movedAt } = play;
  const connection = view.legal.length ? play.connection : undefined;
  const [stored, store] = useDraft<Draft>(play, name, undefined);
  const draft: Draft = stored ?? (first && { actions: first });
  const unsaved = draft && draft.savedAt !== movedAt ? draft.actions : undefined;
  const latest = useRef(stored);
  latest.current = stored;
  const set = (next: Draft) => {
    latest.current = next;
    store(next);
  };

  // A refused draft is sent again with the next state.
  useLayoutEffect(() => {
    if (!unsaved || !connection?.table) return;
    connection.drafts.save({ seq: connection.table.seq, actions: tidied(unsaved) }).then((saved) => {
      if (saved && same(latest.current, stored)) set({ actions: unsaved, savedAt: movedAt });
    });
  }, [JSON.stringify(unsaved), connection, view]);

  async function fetchDraft() {
    if (unsaved || !connection || document.hidden) return;
    const answer = await connection.call<Drafted<S["action"]>>("GET", "/draft").catch(() => undefined);
    if (!answer?.actions.length || latest.current !== stored) return;
    if (!same(answer.actions, stored && tidied(stored.actions))) set({ ...answer, savedAt: movedAt });
  }
  useLayoutEffect(() => void fetchDraft(), [name, connection]);
  useListener(window, "visibilitychange", fetchDraft);

  return [draft?.actions, (actions) => set({ actions })];
}
