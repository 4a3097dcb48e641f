import type { GameInfo, TableState } from "../generated/api";
import { Sheet } from "../ui/Sheet";
import { Switch } from "../ui/Switch";
import { save } from "../ui/saved";
import { useTipsOn } from "../ui/Tip";
import type { Connection } from "./connection";
import { PaceField } from "./Options";

interface Props {
  table: TableState;
  game: GameInfo;
  connection: Connection;
  onClose: () => void;
}

export function Menu({ table, game, connection, onClose }: Props) {
  const [tips, setTips] = useTipsOn();
  function switchTips(on: boolean) {
    if (on) save("tips-read", []);
    setTips(on);
  }
  return (
    <Sheet title={game.title} onClose={onClose}>
      <PaceField table={table} connection={connection} />
      <Switch label="Tips for beginners" on={tips} onChange={switchTips} />
      <a class="button" href="#/">
        Back to the green room
      </a>
      {table.seat !== null && <p class="small muted">The game is saved, and your seat is kept.</p>}
    </Sheet>
  );
}
