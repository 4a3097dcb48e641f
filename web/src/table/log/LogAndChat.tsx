import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine, TableState } from "../../generated/api";
import type { Connection } from "../../net/connection";
import { Button } from "../../ui/controls/Button";
import { Badge } from "../../ui/graphics/Badge";
import { useAfterFirstFrame } from "../../ui/hooks/useAfterFirstFrame";
import { toastError } from "../../ui/overlays/Toast";
import { classes, isolated, listOf } from "../../ui/text";
import { useMuted } from "./muting";

export interface LogLine {
  key: string;
  seq: number;
  content: ComponentChildren;
  kind?: "heading" | "chat" | "note";
}

function chatLine({ seq, name, badge, text }: ChatLine): LogLine {
  const content = (
    <>
      <b class="who">
        <Badge badge={badge} />
        <bdi class="clip">{name}</bdi>
      </b>{" "}
      <bdi class="said">{text}</bdi>
    </>
  );
  return { key: `chat-${seq}`, seq, content, kind: "chat" };
}

/** The log, the table's own notes and the chat, in order. */
export function mergeLog(table: TableState, lines: LogLine[], chat: ChatLine[]): LogLine[] {
  const notes = table.notes.map(
    ({ seq, text }): LogLine => ({ key: `note-${seq}`, seq, content: text, kind: "note" }),
  );
  return [...notes, ...lines, ...chat.map(chatLine)].sort((a, b) => a.seq - b.seq);
}

const [SCREENFUL, SHOWN_AT_FIRST] = [18, 120];
/** On a phone the chat is closed to make a move, and what was half typed must still be there after. */
const drafts = new WeakMap<Connection, string>();

interface Props {
  table: TableState;
  connection: Connection;
  lines: LogLine[];
  /** Draws one screenful of lines in the first frame, so that the tap which opened it is answered sooner. */
  renderGradually?: boolean;
}

/** The log and the chat in one list, with the field for a message. */
export function LogAndChat({ table, connection, lines, renderGradually }: Props) {
  const [text, setText] = useState(drafts.get(connection) ?? "");
  drafts.set(connection, text);
  const [most, setLimit] = useState(SHOWN_AT_FIRST);
  const limit = useAfterFirstFrame() || !renderGradually ? most : SCREENFUL;
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const { muted, heard, unmuteAll } = useMuted(table);
  const all = mergeLog(table, lines, heard);

  useLayoutEffect(() => {
    // In a sheet, the list has no height until the sheet has opened.
    queueMicrotask(() => following.current && list.current?.scrollTo(0, list.current.scrollHeight));
  });

  function say(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    drafts.set(connection, "");
    setText("");
    following.current = true;
    connection.call("POST", "/chat", { text }).catch((error) => {
      const restored = `${text} ${drafts.get(connection)}`.trim();
      drafts.set(connection, restored);
      setText(restored);
      toastError(error);
    });
  }

  return (
    <div class="feed">
      <div
        class="lines"
        role="log"
        data-toast-spot={table.status !== "lobby" || undefined}
        aria-label="Log and chat"
        // During a game, LogAnnouncer reads out the new lines.
        aria-live={table.status === "lobby" ? "polite" : "off"}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        ref={list}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < 40;
        }}
      >
        {!all.length && <p class="note">Nothing yet.</p>}
        {all.length > limit && (
          <Button kind="quiet" onClick={() => setLimit(Infinity)}>
            Show earlier
          </Button>
        )}
        {all.slice(-limit).map(({ key, seq, content, kind }) => (
          <p key={key} class={classes(kind, table.moved_at > 0 && seq > table.moved_at && "new")}>
            {content}
          </p>
        ))}
      </div>
      {muted.length > 0 && (
        <p class="row small muted">
          <span class="grow">You have muted {listOf(muted.map(isolated))}.</span>
          <Button onClick={unmuteAll}>Unmute</Button>
        </p>
      )}
      {table.muted && <p class="small muted">The host has muted the chat.</p>}
      {table.seat !== null && (
        <form class="row" onSubmit={say}>
          <input
            class="grow"
            type="text"
            aria-label="Chat message"
            placeholder="Say something"
            dir="auto"
            enterKeyHint="send"
            maxLength={500}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button submit icon="send" label="Send" whyNot={table.muted && "The host has muted the chat."} />
        </form>
      )}
    </div>
  );
}
