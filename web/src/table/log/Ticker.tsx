import { Icon } from "../../ui/graphics/Icon";
import type { LogLine } from "./LogAndChat";

/** On a phone: the latest line, or the latest remark that is unread, and the way to all the rest. */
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
