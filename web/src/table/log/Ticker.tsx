import { Icon } from "../../ui/graphics/Icon";
import type { LogLine } from "./LogAndChat";

/** On a phone: the latest log line or unread chat message, as a button that opens the log. */
export function Ticker({ lines, unread, onOpen }: { lines: LogLine[]; unread: number; onOpen: () => void }) {
  const latest = lines.findLast(({ kind }) => (unread ? kind === "chat" : kind !== "heading"));
  return (
    <button type="button" class="ticker row" onClick={onOpen}>
      <Icon name="chat" label="Log and chat:" />
      {unread > 0 && <span class="pill yours">{unread} new</span>}
      <span class="grow">{latest?.content ?? "Nothing yet"}</span>
    </button>
  );
}
