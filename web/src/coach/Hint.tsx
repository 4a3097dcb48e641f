import "./hint.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Play, Screens, Shapes } from "../games/screens";
import type { Hint as Advice } from "../generated/coach";
import { sleep } from "../net/api";
import type { Session } from "../net/session";
import { useAsync } from "../net/useAsync";
import { Button } from "../ui/controls/Button";
import { moveInWords, reasonUnder } from "./text";
import { useScrollToSuggestion } from "./useScrollToSuggestion";

/** So that the second half of a double tap cannot play the next hint unread. */
const LEAST_WAIT_MS = 350;

interface Props extends Omit<Session, "game"> {
  screens: Screens<Shapes>;
  play: Play<Shapes>;
  onSuggest: (actions: Shapes["action"][] | undefined) => void;
  onClose: () => void;
}

export function Hint({ table, connection, screens, play, onSuggest, onClose }: Props) {
  const panel = useRef<HTMLElement>(null);
  const position = `${table.moved_at} ${play.events.at(-1)?.seq} ${table.taken_back.length}`;
  const { value, error } = useAsync(async () => {
    const [hint] = await Promise.all([connection.call<Advice>("GET", "/hint"), sleep(LEAST_WAIT_MS)]);
    return { ...hint, position };
  }, position);
  const hint = value?.position === position ? value : undefined;
  const move = hint?.actions.length ? (hint.actions as Shapes["action"][]) : undefined;
  const otherwise = hint ? "Sit tight" : error ? "No hint" : "Thinking…";
  const headline = move ? moveInWords(screens, move, play) : otherwise;
  const [sent, setSent] = useState<unknown>();

  useLayoutEffect(() => {
    onSuggest(move);
    return () => onSuggest(undefined);
  }, [move]);
  useScrollToSuggestion(play.suggested);
  useEffect(() => panel.current?.focus(), []);

  async function send(actions: Shapes["action"][]) {
    setSent(actions);
    await play.send(...actions);
    setSent(undefined);
  }
  function close() {
    onClose();
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".ask-hint")?.focus());
  }

  return (
    <section
      class="coach-hint always-light"
      aria-label="Hint"
      tabIndex={-1}
      ref={panel}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <p aria-live="polite" aria-busy={!hint && !error}>
        <b>{headline}</b> {hint ? reasonUnder(headline, hint.reason) : error?.message}
      </p>
      <Button
        kind="primary"
        whyNot={!move && (hint ? "There is no move to play." : "The hint is not ready.")}
        onClick={() => move && sent !== move && send(move)}
      >
        Play it
      </Button>
      <Button kind="quiet" icon="close" label="Close the hint" onClick={close} />
    </section>
  );
}
