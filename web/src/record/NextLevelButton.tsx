import { useState } from "preact/hooks";
import type { GameInfo } from "../generated/api";
import { rememberLevel } from "../lobby/levels";
import { Button } from "../ui/controls/Button";
import { toastError } from "../ui/overlays/Toast";

interface Props {
  game: GameInfo;
  level: string;
  start: () => Promise<void>;
}

export function NextLevelButton({ game, level, start }: Props) {
  const [busy, setBusy] = useState(false);
  async function play() {
    if (busy) return;
    setBusy(true);
    rememberLevel(game, level);
    await start().catch(toastError);
    setBusy(false);
  }
  return (
    <Button icon="play" onClick={play}>
      Play {level} bots next
    </Button>
  );
}
