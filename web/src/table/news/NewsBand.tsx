import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { useTapGuard } from "../../ui/hooks/useTapGuard";
import { classes } from "../../ui/text";

/** Something to tell the person at this seat, with the buttons that answer it. */
export interface Message {
  key: string;
  /** A notice happened to me, an alert holds up the table, and a tip gives way to both. */
  kind: "notice" | "alert" | "tip";
  text: ComponentChildren;
  buttons?: ComponentChildren;
}

interface Props {
  /** The most pressing first. */
  messages: Message[];
  /** The latest news, which shrinks to its icon beside a message. */
  ticker?: (iconOnly: boolean, bubble: ComponentChildren) => ComponentChildren;
  /** The button for reactions, which gives way to anything that has several of its own. */
  react?: ComponentChildren;
  /** What somebody has just said. It lies over the latest news or a tip, and never over a notice or an alert. */
  bubble?: ComponentChildren;
  /** The coach's panel, which takes the place of tips. If it `speaks`, the news shrinks to its icon. */
  coach?: { panel: ComponentChildren; speaks: boolean; asked: boolean };
  /** Buttons that stay, whatever is being told. */
  children?: ComponentChildren;
}

/** The frame's second band. It tells one thing at a time, so that nothing piles up over the game. */
export function NewsBand({ messages, ticker, react, bubble, coach, children }: Props) {
  const waiting = messages.filter(({ kind }) => kind !== "tip");
  const [chosen, setChosen] = useState<string>();
  const known = useRef<string[]>([]);
  const answers = useRef<HTMLDivElement>(null);
  // A new message comes to the front, unless I am answering this one in a sheet.
  const busy = answers.current?.querySelector("dialog");
  const arrived = busy ? undefined : waiting.find(({ key }) => !known.current.includes(key));
  const first = arrived ?? waiting.find(({ key }) => key === chosen) ?? waiting[0];
  // A message goes before a hint that I did not ask for.
  const coaching = coach?.panel && (coach.asked || !first) ? coach : undefined;
  const shown = coaching ? undefined : (first ?? messages[0]);
  useLayoutEffect(() => {
    known.current = waiting.map(({ key }) => key);
    setChosen(shown?.key);
  });
  const guard = useTapGuard(shown?.key);
  const overTip = shown?.kind === "tip";
  const place = shown ? waiting.indexOf(shown) + 1 : 0;

  return (
    <div
      class={classes(
        "table-tools",
        coaching && "coaching",
        shown && "telling",
        shown && (shown.kind === "tip" ? "tip" : "alert"),
      )}
      data-kind={shown?.kind}
      data-band={ticker || shown ? "news" : undefined}
      data-toast-spot={(ticker && !shown && !coaching) || undefined}
    >
      {/* Always there, as a screen reader misses a live region that arrives with its text. */}
      <div class="message" role="status">
        {shown && <div key={shown.key}>{shown.text}</div>}
        {overTip && bubble}
      </div>
      {ticker && !coaching?.speaks && (!shown || shown.kind === "notice") && react}
      {ticker?.(!!shown || !!coaching?.speaks, !overTip && bubble)}
      <div class="news-buttons">
        {children}
        {shown && waiting.length > 1 && (
          <Button
            kind="quiet"
            class="more-news"
            onClick={() => setChosen(waiting[place % waiting.length]?.key)}
          >
            <span class="unseen">Next message, after </span>
            {place} of {waiting.length} ›
          </Button>
        )}
        {shown?.buttons && (
          <div class={classes("answers", guard)} key={shown.key} ref={answers}>
            {shown.buttons}
          </div>
        )}
      </div>
      {coaching?.panel}
    </div>
  );
}
