import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine, SpokenLine, TableState } from "../../generated/api";
import type { Connection } from "../../net/connection";
import { isHost } from "../../room/session";
import { Button } from "../../ui/controls/Button";
import { Badge } from "../../ui/graphics/Badge";
import { useAfterFirstFrame } from "../../ui/hooks/useAfterFirstFrame";
import { toastError } from "../../ui/overlays/Toast";
import { classes, isolated, listOf } from "../../ui/text";
import { useOwnRoom } from "../room/RoomAtTable";
import { useMuted, useMutedNames } from "./muting";

export interface LogLine {
  key: string;
  seq: number;
  content: ComponentChildren;
  /** `talk` is a bot's line or a reaction, which never counts as unread. */
  kind?: "heading" | "chat" | "talk" | "note";
  /** Whose deed it tells of, if its event says. */
  seat?: number;
  /** Whether it belongs in a short account. */
  notable?: boolean;
}

export function chatLine({ seq, name, badge, text }: Omit<SpokenLine, "seat">): LogLine {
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

/** It comes after all else that has its seq. */
export function botLine(line: SpokenLine): LogLine {
  return { ...chatLine({ ...line, seq: line.seq + 0.5 }), kind: "talk" };
}

/** The log, the table's own notes and the chat, in order. */
export function mergeLog(table: TableState, lines: LogLine[], chat: ChatLine[]): LogLine[] {
  const notes = table.notes.map(
    ({ seq, text }): LogLine => ({ key: `note-${seq}`, seq, content: text, kind: "note" }),
  );
  const said = chat.map((line): LogLine => ({ ...chatLine(line), kind: line.reaction ? "talk" : "chat" }));
  return [...notes, ...lines, ...said].sort((a, b) => a.seq - b.seq);
}

type Writer = Pick<Connection, "call">;

const [SCREENFUL, SHOWN_AT_FIRST] = [18, 120];
/** On a phone the chat is closed to make a move, and what was half typed must still be there after. */
const drafts = new WeakMap<Writer, string>();

interface Props {
  table: TableState;
  connection: Connection;
  lines: LogLine[];
  /** Draws one screenful of lines in the first frame, so that the tap which opened it is answered sooner. */
  renderGradually?: boolean;
  /** What goes above the field for a message. */
  children?: ComponentChildren;
}

/** A table's log and its chat, which at a room's table is the room's. */
export function LogAndChat({ table, connection, lines, renderGradually, children }: Props) {
  const inRoom = useOwnRoom(table);
  const writer = table.room ? inRoom?.connection : table.seat === null ? undefined : connection;
  return (
    <Feed
      lines={mergeLog(table, lines, useMuted(table).heard)}
      mutedAt={table.room ?? table.id}
      closed={table.muted && !(inRoom && isHost(inRoom))}
      writer={writer}
      live={table.status === "lobby"}
      newAfter={table.moved_at || Infinity}
      renderGradually={renderGradually}
    >
      {children}
    </Feed>
  );
}

interface FeedProps extends Pick<Props, "lines" | "renderGradually" | "children"> {
  /** The table or room under which I keep my list of those whom I have muted. */
  mutedAt: string;
  /** Whether the host has muted the chat. */
  closed: boolean;
  writer: Writer | undefined;
  /** Whether it reads out its new lines. During a game, LogAnnouncer does. */
  live: boolean;
  newAfter?: number;
}

/** Lines in one list, with the field for a message. */
export function Feed({
  lines: all,
  mutedAt,
  closed,
  writer,
  live,
  newAfter = Infinity,
  renderGradually,
  children,
}: FeedProps) {
  const [text, setText] = useState((writer && drafts.get(writer)) ?? "");
  if (writer) drafts.set(writer, text);
  const [most, setLimit] = useState(SHOWN_AT_FIRST);
  const limit = useAfterFirstFrame() || !renderGradually ? most : SCREENFUL;
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const { muted, unmuteAll } = useMutedNames(mutedAt);

  useLayoutEffect(() => {
    // In a sheet, the list has no height until the sheet has opened.
    queueMicrotask(() => following.current && list.current?.scrollTo(0, list.current.scrollHeight));
  });

  function say(event: Event) {
    event.preventDefault();
    if (!writer || !text.trim()) return;
    drafts.set(writer, "");
    setText("");
    following.current = true;
    writer.call("POST", "/chat", { text }).catch((error) => {
      const restored = `${text} ${drafts.get(writer)}`.trim();
      drafts.set(writer, restored);
      setText(restored);
      toastError(error);
    });
  }

  return (
    <div class="feed">
      <div
        class="lines"
        role="log"
        data-toast-spot={!live || undefined}
        aria-label="Log and chat"
        aria-live={live ? "polite" : "off"}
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
          <p key={key} class={classes(kind, seq > newAfter && "new")}>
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
      {closed && <p class="small muted">The host has muted the chat.</p>}
      {children}
      {writer && (
        <form class="row" onSubmit={say}>
          <input
            class="grow"
            type="text"
            aria-label="Chat message"
            placeholder="Say something to everybody"
            dir="auto"
            enterKeyHint="send"
            maxLength={500}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button submit icon="send" label="Send" whyNot={closed && "The host has muted the chat."} />
        </form>
      )}
    </div>
  );
}
