import "./hint.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Play, Screens, Shapes } from "../games/screens";
import type { Hint as Advice } from "../generated/coach";
import { sleep } from "../net/api";
import type { Session } from "../net/session";
import { useAsync } from "../net/useAsync";
import { Button, Link } from "../ui/controls/Button";
import { Sheet } from "../ui/overlays/Sheet";
import { classes } from "../ui/text";
import { moveInWords, type Words, wordsSent } from "./text";
import { useScrollToSuggestion } from "./useScrollToSuggestion";

/** So that the second half of a double tap cannot play the next hint unread. */
const LEAST_WAIT_MS = 350;
/** What a phone has room for above the reason. Words that need more are shown in a sheet. */
const ROOM = { lines: 3, characters: 38 };
const linesFor = (text: string) => Math.ceil(text.length / ROOM.characters);

type Move = Shapes["action"][];

interface Props extends Omit<Session, "game"> {
  screens: Screens<Shapes>;
  play: Play<Shapes>;
  /** A hint that comes unasked leaves the focus where it is. */
  asked: boolean;
  onSuggest: (actions: Move | undefined) => void;
  onClose: () => void;
  /** A button that closes it, where the bar that holds it has none. */
  children?: ComponentChildren;
}

export function Hint({ table, connection, screens, play, asked, onSuggest, onClose, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  const position = `${table.moved_at} ${play.events.at(-1)?.seq} ${table.taken_back.length}`;
  const { value, error } = useAsync(async () => {
    const [hint] = await Promise.all([connection.call<Advice>("GET", "/hint"), sleep(LEAST_WAIT_MS)]);
    return { ...hint, position };
  }, position);
  const hint = value?.position === position ? value : undefined;
  const move = hint?.actions.length ? (hint.actions as Move) : undefined;
  const [sent, setSent] = useState<Move>();
  const [confirming, setConfirming] = useState<Move>();

  useLayoutEffect(() => {
    onSuggest(move);
    return () => onSuggest(undefined);
  }, [move]);
  useScrollToSuggestion(play.suggested);
  useLayoutEffect(() => {
    if (asked) panel.current?.focus({ preventScroll: true });
  }, []);

  const headline = hint ? moveInWords(screens, hint.actions, play) : error ? "No hint" : "Thinking…";
  const quotes = move ? wordsSent(screens, move, play) : [];
  const above = [`Coach: ${headline}`, ...quotes.map(({ label, text }) => `${label}: “${text}”`)];
  const lines = above.reduce((sum, text) => sum + linesFor(text), 0);
  const fits = lines <= ROOM.lines;
  const caution = screens.useCaution?.(move ?? [], play);
  const mustConfirm = caution || (quotes.length > 0 && !fits);

  // Each answer of a rival has the coach think again. Its last words stay meanwhile, so that they can be read.
  const said = useRef<{ words?: ComponentChildren; since?: number }>({});
  if (hint || error || said.current.since !== table.moved_at) {
    const words = (
      <>
        <p class={classes("move", lines === 1 && "short")}>
          <b>Coach:</b> {headline} {fits && quotes.map((each) => <Quoted key={each.label} {...each} />)}
        </p>
        <p class="why">{hint ? hint.reason : error?.message}</p>
      </>
    );
    said.current = { words, since: table.moved_at };
  }

  async function send(actions: Move) {
    setConfirming(undefined);
    setSent(actions);
    await play.send(...actions);
    setSent(undefined);
  }
  function close() {
    document.querySelector<HTMLElement>(".ask-hint")?.focus();
    onClose();
  }

  return (
    <>
      <section
        class="coach-hint"
        aria-label="Hint"
        tabIndex={-1}
        ref={panel}
        onKeyDown={({ key }) => key === "Escape" && close()}
      >
        <div aria-live="polite" aria-busy={!hint && !error}>
          {said.current.words}
        </div>
        <Button
          whyNot={!move && (hint ? "There is no move to play." : "The hint is not ready.")}
          onClick={() => move && sent !== move && (mustConfirm ? setConfirming(move) : send(move))}
        >
          {mustConfirm ? "Play it…" : "Play it"}
        </Button>
        {children}
      </section>
      {move && confirming === move && (
        <Sheet title="Play the hint?" class="hint-words" onClose={() => setConfirming(undefined)}>
          <p>
            <b>{headline}</b>
          </p>
          {quotes.map((each) => (
            <p key={each.label + each.text}>
              <Quoted {...each} />
            </p>
          ))}
          <p class="muted">{caution || "To use your own words, close this and follow the marks."}</p>
          <Button kind="primary" onClick={() => send(move)}>
            {quotes.length ? "Play it with these words" : "Yes, play it"}
          </Button>
        </Sheet>
      )}
    </>
  );
}

function Quoted({ label, text }: Words) {
  return (
    <span class="quoted">
      {label}:{" "}
      <q>
        <bdi>{text}</bdi>
      </q>{" "}
    </span>
  );
}

/** Between my decisions. It keeps the hint's room, so that the table does not jump when the coach speaks. */
export function Watching({ children }: { children?: ComponentChildren }) {
  return (
    <section class="coach-hint idle" aria-label="Coach">
      <p class="why">
        <b>Coach:</b> I will suggest a move at each of your decisions. You can always make your own.
      </p>
      {children}
    </section>
  );
}

export function ToTheReview({ table }: { table: string }) {
  return (
    <section class="coach-hint farewell" aria-label="Coach">
      <div>
        <p class="move short">
          <b>Coach:</b> Good game!
        </p>
        <p class="why">See how your chances rose and fell.</p>
      </div>
      <Link kind="primary" href={`#/review/${table}`}>
        See the review
      </Link>
    </section>
  );
}
