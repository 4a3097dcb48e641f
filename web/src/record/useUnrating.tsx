import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../net/session";
import { Button } from "../ui/controls/Button";
import { Switch } from "../ui/controls/Switch";
import { Sheet } from "../ui/overlays/Sheet";
import { toast } from "../ui/overlays/Toast";
import { useAsksBeforeUnrating } from "./rated";

interface Question {
  action: string;
  act: () => unknown;
  /** The pause that keeps a take-back open while the question is read. */
  pausing?: Promise<unknown>;
}

/** Does something that would make a rated game unrated, once the player has agreed. */
export type Unrating = (action: string, act: () => unknown) => void;

/** The game is unrated after a yes, so that is asked for once in a game at most. */
export function useUnrating({ table, connection }: Session) {
  const [asks, setAsks] = useAsksBeforeUnrating();
  const [question, setQuestion] = useState<Question>();
  const setPaused = (paused: boolean) => connection.call("PATCH", "", { paused }).catch(() => {});
  const told = useRef(true);
  useEffect(() => {
    if (table.unrated && !told.current) toast("This game is now unrated.");
    told.current = true;
  }, [table.unrated]);

  const unrating: Unrating = (action, act) => {
    if (table.unrated || !asks) {
      told.current = !!table.unrated;
      act();
    } else setQuestion({ action, act, pausing: table.bots_held_for ? setPaused(true) : undefined });
  };
  async function answer({ act, pausing }: Question, yes: boolean) {
    setQuestion(undefined);
    if (yes) await act();
    await pausing?.then(() => setPaused(false));
  }

  const sheet = question && table.status === "playing" && (
    <Sheet title={`${question.action}?`} onClose={() => answer(question, false)}>
      <p>This game will then be unrated. It still counts among your results.</p>
      <Switch label="Ask me in later games" on={asks} onChange={setAsks} />
      <div class="action-bar">
        <Button onClick={() => answer(question, false)}>Keep it rated</Button>
        <Button kind="primary" onClick={() => answer(question, true)}>
          {question.action}
        </Button>
      </div>
    </Sheet>
  );
  return { unrating, sheet };
}
