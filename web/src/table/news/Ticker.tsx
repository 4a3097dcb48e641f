import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/graphics/Icon";
import { classes } from "../../ui/text";
import type { LogLine } from "../log/LogAndChat";

interface Props {
  lines: LogLine[];
  unread: number;
  iconOnly: boolean;
  onOpen: () => void;
  /** A bubble, which lies over it. */
  children?: ComponentChildren;
}

/** On a phone: the latest log line or unread chat message, as a button that opens the log. */
export function Ticker({ lines, unread, iconOnly, onOpen, children }: Props) {
  const latest = lines.findLast(({ kind }) =>
    unread ? kind === "chat" : kind !== "heading" && kind !== "talk",
  );
  return (
    <button type="button" class={classes("ticker row", latest?.kind)} onClick={onOpen}>
      <Icon name="chat" />
      <span class="unseen">Log and chat: </span>
      {unread > 0 && <span class="pill yours">{unread} new</span>}
      <span class={iconOnly ? "unseen" : "grow"}>{latest?.content ?? "Nothing has happened yet."}</span>
      {children}
    </button>
  );
}
