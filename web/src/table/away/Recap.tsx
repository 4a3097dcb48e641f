import "./away.css";
import { nameOf, type Play, type Screens, type Shapes } from "../../games/screens";
import type { TableState } from "../../generated/api";
import { Button } from "../../ui/controls/Button";
import { Sheet } from "../../ui/overlays/Sheet";
import { capitalise, count, listOf } from "../../ui/text";
import type { LogLine } from "../log/LogAndChat";
import { useLastVisit } from "./lastVisit";

const MOST_LINES = 5;

interface Props {
  table: TableState;
  screens: Screens<Shapes>;
  play: Play<Shapes>;
  /** The game's lines, with the table's notes and the chat. */
  told: LogLine[];
  onLog: () => void;
}

/** A short account of what happened since my last visit. */
export function Recap({ table, screens, play, told, onLog }: Props) {
  const after = (seq: number) =>
    told.filter((line) => line.seq > seq && line.kind !== "heading" && line.kind !== "talk");
  const [visit, done] = useLastVisit(table, play, (seq) => after(seq).length > 0);
  if (!visit || table.seat === null || table.status !== "playing" || play.discreet) return null;

  const missed = after(visit.seq);
  const byOrder = new Set(table.done_for_me.filter(({ kind }) => kind === "order").map(({ seq }) => seq));
  const ordered = missed.filter(
    ({ seq, kind, seat }) => !kind && byOrder.has(seq) && (seat ?? table.seat) === table.seat,
  );
  const moves = missed.filter(({ kind }) => kind !== "chat");
  const notable = moves.filter((line) => line.notable || line.kind === "note");
  const main = notable.length ? notable : moves;
  const chat = missed.length - moves.length;
  const gains = play.view.scores.flatMap((score, seat) => {
    const gain = score - (visit.scores?.[seat] ?? score);
    return gain > 0 ? [`${nameOf(play, seat)} gained ${screens.score(gain, play, seat)}`] : [];
  });
  const list = (lines: LogLine[]) => lines.map(({ key, content }) => <p key={key}>{content}</p>);
  const orders = new Set(ordered.map(({ seq }) => seq)).size;

  return (
    <Sheet title="Since your last visit" class="recap" onClose={done}>
      <div class="lines">
        {main.length > MOST_LINES && (
          <p class="note">
            The latest {MOST_LINES} of {main.length} main events:
          </p>
        )}
        {list(main.slice(-MOST_LINES))}
      </div>
      {gains.length > 0 && <p>{capitalise(listOf(gains))}.</p>}
      {orders > 0 && (
        <details>
          <summary>Your standing orders answered {orders > 1 ? `${orders} times` : "once"}</summary>
          <div class="lines">{list(ordered)}</div>
        </details>
      )}
      {chat > 0 && <p>The chat has {count(chat, "new message")}.</p>}
      <p>
        <b>Now:</b> {screens.prompt(play)}
      </p>
      <div class="action-bar">
        <Button
          onClick={() => {
            done();
            onLog();
          }}
        >
          Log and chat
        </Button>
        <Button kind="primary" onClick={done}>
          To the table
        </Button>
      </div>
    </Sheet>
  );
}
