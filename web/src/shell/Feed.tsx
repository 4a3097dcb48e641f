import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine, TableState } from "../generated/api";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { toastError } from "../ui/Toast";
import { classes } from "../ui/text";
import type { Connection } from "./connection";

export interface Line {
  key: string;
  seq: number;
  content: ComponentChildren;
  kind?: "heading" | "chat" | "note";
}

export function chatLine({ seq, name, badge, text }: ChatLine): Line {
  const content = (
    <>
      <b class="who">
        <Badge badge={badge} />
        <bdi class="clip">{name}</bdi>
      </b>{" "}
      <bdi>{text}</bdi>
    </>
  );
  return { key: `chat-${seq}`, seq, content, kind: "chat" };
}

const SHOWN_AT_FIRST = 120;

interface Props {
  table: TableState;
  connection: Connection;
  lines: Line[];
}

/** The log and the chat as one story. */
export function Feed({ table, connection, lines }: Props) {
  const [text, setText] = useState("");
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const notes = table.notes.map(
    ({ seq, text }): Line => ({ key: `note-${seq}`, seq, content: text, kind: "note" }),
  );
  const all = [...notes, ...lines, ...table.chat.map(chatLine)].sort((a, b) => a.seq - b.seq);

  useLayoutEffect(() => {
    // In a sheet, the list has no height until the sheet has opened.
    queueMicrotask(() => following.current && list.current?.scrollTo(0, list.current.scrollHeight));
  });

  function say(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    following.current = true;
    connection.call("POST", "/chat", { text }).catch((error) => {
      setText(text);
      toastError(error);
    });
  }

  return (
    <div class="feed">
      <div
        class="lines"
        role="log"
        ref={list}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < 40;
        }}
      >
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
      {table.seat !== null && (
        <form class="row" onSubmit={say}>
          <input
            class="grow"
            type="text"
            aria-label="Chat message"
            placeholder="Say something"
            maxLength={500}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button submit icon="send" label="Send" />
        </form>
      )}
    </div>
  );
}
