/** What a person can say with one tap. */
import "./talk.css";
import type { ComponentChildren } from "preact";
import type { ChatLine } from "../../generated/api";
import { requestHandler, type Session } from "../../net/session";
import { Button } from "../../ui/controls/Button";
import { RovingToolbar } from "../../ui/controls/RovingToolbar";
import { Sheet } from "../../ui/overlays/Sheet";
import { playedByBot } from "../playedByBot";
import { BotsTalkSwitch } from "./silencing";

type Reaction = NonNullable<ChatLine["reaction"]>;

const REACTIONS: Record<Reaction, [words: string, picture?: string]> = {
  clap: ["Clap", "👏"],
  horns: ["Rock on", "🤘"],
  laugh: ["Laugh", "😂"],
  gasp: ["Gasp", "😮"],
  cry: ["Cry", "😭"],
  good_luck: ["Good luck!"],
  nice_move: ["Nice move!"],
  thanks: ["Thanks!"],
  sorry: ["Sorry!"],
  revenge: ["I’ll get you!"],
  good_game: ["Good game!"],
};

interface Props {
  session: Session;
  kind: "pictures" | "phrases";
  onSend?: () => void;
  children?: ComponentChildren;
}

export function Reactions({ session, kind, onSend, children }: Props) {
  const offered = Object.entries(REACTIONS).filter(([, [, picture]]) => !!picture === (kind === "pictures"));
  return (
    <RovingToolbar label={kind === "pictures" ? "Reactions" : "Quick phrases"} class={`reactions ${kind}`}>
      {offered.map(([reaction, [words, picture]]) => (
        <Button
          key={reaction}
          label={picture && words}
          whyNot={session.table.muted && "The host has muted the chat."}
          onClick={() => {
            requestHandler(session, "POST", "/reactions", { reaction })();
            onSend?.();
          }}
        >
          {picture ?? words}
        </Button>
      ))}
      {children}
    </RovingToolbar>
  );
}

export function ReactButton({ onClick }: { onClick: () => void }) {
  return <Button kind="quiet" class="react" icon="smile" label="React" onClick={onClick} />;
}

interface SheetProps {
  session: Session;
  /** Given where the chat is not in sight. */
  onChat?: () => void;
  onClose: () => void;
}

export function ReactionSheet({ session, onChat, onClose }: SheetProps) {
  return (
    <Sheet title="React" onClose={onClose}>
      <Reactions session={session} kind="pictures" onSend={onClose} />
      <Reactions session={session} kind="phrases" onSend={onClose} />
      {onChat && (
        <Button icon="chat" onClick={onChat}>
          Open the log and chat
        </Button>
      )}
      {session.table.seats.some(playedByBot) && <BotsTalkSwitch />}
    </Sheet>
  );
}
