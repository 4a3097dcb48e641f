import "./take-back.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { TableState } from "../../generated/api";
import { Button } from "../../ui/controls/Button";

/** The whole seconds for which the bots still wait, counted down between states. */
function useSecondsLeft({ seq, bots_held_for: held }: TableState): number {
  const [left, setLeft] = useState(0);
  useLayoutEffect(() => {
    const end = performance.now() + (held ?? 0) * 1000;
    const count = () => setLeft(Math.max(0, Math.ceil((end - performance.now()) / 1000)));
    count();
    const timer = held ? setInterval(count, 200) : undefined;
    return () => clearInterval(timer);
  }, [seq, held]);
  return left;
}

export function TakeBackButton({ table, onClick }: { table: TableState; onClick: () => unknown }) {
  const left = useSecondsLeft(table);
  if (!table.can_take_back) return null;
  return (
    <Button class="take-back" onClick={onClick}>
      Take back {left > 0 && <small role="timer">{left} s left</small>}
    </Button>
  );
}
