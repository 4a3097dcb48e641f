import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Sheet } from "../ui/Sheet";
import { Switch } from "../ui/Switch";
import { save } from "../ui/saved";
import { useTipsOn } from "../ui/Tip";
import { EditionNotice } from "./Edition";
import { TableLinks } from "./Links";
import { ClockField, PaceField, VoiceField } from "./Options";
import { People } from "./People";
import { go } from "./route";
import { forgetToken } from "./seats";
import { calling, type Sitting } from "./sitting";
import { AlertSwitches } from "./useTurnAlert";

export function Menu({ onClose, ...sitting }: Sitting & { onClose: () => void }) {
  const { table, game } = sitting;
  const [tips, setTips] = useTipsOn();
  const playing = table.seat !== null && table.status === "playing";
  const thenClose = (act: () => unknown) => () => {
    act();
    onClose();
  };
  function switchTips(on: boolean) {
    if (on) save("tips-read", []);
    setTips(on);
  }
  return (
    <Sheet title={game.title} onClose={onClose}>
      <EditionNotice table={table} />
      <div class="action-bar">
        <a class="button" href="#/">
          Home
        </a>
        <a class="button" href={`#/replay/${table.id}${table.seat === null ? "" : `/${table.seat}`}`}>
          Look back
        </a>
        {playing && (
          <Button onClick={thenClose(calling(sitting, "PATCH", "", { paused: !table.paused }))}>
            {table.paused ? "Resume" : "Pause"}
          </Button>
        )}
      </div>
      <People {...sitting} />
      {table.seat !== null && (
        <>
          <VoiceField {...sitting} />
          <TableLinks {...sitting} />
          <PaceField {...sitting} />
          <ClockField {...sitting} />
          <Switch label="Tips for beginners" on={tips} onChange={switchTips} />
          <AlertSwitches />
        </>
      )}
      {playing && (
        <div class="action-bar">
          <Confirm action="Abandon the game" onYes={thenClose(calling(sitting, "PUT", "/abandon"))}>
            The game ends with no winner, once everybody who is playing has agreed.
          </Confirm>
          <Leave {...sitting} />
        </div>
      )}
    </Sheet>
  );
}

export function Leave(sitting: Sitting) {
  const { table, connection } = sitting;
  async function leave() {
    if (!(await calling(sitting, "DELETE", "/me")())) return;
    forgetToken(table.id, connection.token ?? "");
    go();
  }
  return (
    <Confirm action="Leave the table" onYes={leave}>
      {table.status === "lobby"
        ? "Your seat opens for somebody else."
        : "You give up your seat for good, and a bot plays on. To come back later, just close the page."}
    </Confirm>
  );
}
