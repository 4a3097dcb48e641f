import { useState } from "preact/hooks";
import type { RoomLine, RoomState } from "../../generated/rooms";
import { chatLine, Feed, type LogLine } from "../../table/log/LogAndChat";
import { useMutedNames } from "../../table/log/muting";
import { Ticker } from "../../table/news/Ticker";
import { isHost, personIn, type RoomSession } from "../session";

function asLogLine(room: RoomState, { number, person, name, text }: RoomLine): LogLine {
  if (person === null) return { key: `note-${number}`, seq: number, content: text, kind: "note" };
  return chatLine({ seq: number, name, text, badge: personIn(room, person)?.badge ?? "note" });
}

function useLines(room: RoomState) {
  const { muted } = useMutedNames(room.id);
  const heard = room.lines.filter(({ person, name }) => person === null || !muted.includes(name));
  return { heard, lines: heard.map((line) => asLogLine(room, line)) };
}

export function Chat(session: RoomSession) {
  const { room, connection } = session;
  return (
    <Feed
      lines={useLines(room).lines}
      mutedAt={room.id}
      closed={room.muted && !isHost(session)}
      writer={connection}
      live
    />
  );
}

/** The latest line, which opens the chat. */
export function LatestLine({ room, onOpen }: RoomSession & { onOpen: () => void }) {
  const { heard, lines } = useLines(room);
  const last = heard.at(-1)?.number ?? 0;
  const [readTo, setReadTo] = useState(last);
  const unread = heard.filter(({ number, person }) => number > readTo && person && person !== room.you);
  const nothing: LogLine = { key: "nothing", seq: 0, content: "Tap here to chat." };
  return (
    <div class="table-tools" data-band="news" data-toast-spot aria-live="polite">
      <Ticker
        lines={[nothing, ...lines]}
        unread={unread.length}
        iconOnly={false}
        onOpen={() => {
          setReadTo(last);
          onOpen();
        }}
      />
    </div>
  );
}
