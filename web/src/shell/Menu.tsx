import { Button, Link } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Sheet } from "../ui/Sheet";
import { useDrawn } from "../ui/useDrawn";
import { useWide } from "../ui/useWide";
import { EditionNotice } from "./Edition";
import { stopGuide, useGuided } from "./guide";
import { TableLinks } from "./Links";
import { ClockField, HostSwitches, PaceField, VoiceField } from "./Options";
import { People } from "./People";
import { Preferences } from "./Preferences";
import { go } from "./route";
import { forgetToken } from "./seats";
import { calling, type Sitting } from "./sitting";

export function Menu({ onClose, ...sitting }: Sitting & { onClose: () => void }) {
  const { table } = sitting;
  const playing = table.seat !== null && table.status === "playing";
  const [drawn, wide] = [useDrawn(), useWide()];
  const guided = useGuided(table.id);
  const thenClose = (act: () => unknown) => () => {
    act();
    onClose();
  };
  return (
    <Sheet title="Menu" class="table-menu" onClose={onClose}>
      <EditionNotice table={table} />
      <div class="shortcuts">
        <Link icon="home" href="#/">
          Home
        </Link>
        <Link icon="rewind" href={`#/replay/${table.id}${table.seat === null ? "" : `/${table.seat}`}`}>
          Look back
        </Link>
        {playing && (
          <Button
            icon={table.paused ? "play" : "pause"}
            onClick={thenClose(calling(sitting, "PATCH", "", { paused: !table.paused }))}
          >
            {table.paused ? "Resume" : "Pause"}
          </Button>
        )}
        {playing && guided && (
          <Button icon="learn" onClick={thenClose(() => stopGuide(table.id))}>
            Stop the guide
          </Button>
        )}
      </div>
      <div class="menu-groups">
        <section>
          <h3>Players</h3>
          <People {...sitting} />
        </section>
        <section>
          <h3>On this device</h3>
          <Preferences />
        </section>
        {table.seat !== null && (drawn || wide) && (
          <>
            <section>
              <h3>At this table</h3>
              <PaceField {...sitting} />
              <ClockField {...sitting} />
              <HostSwitches {...sitting} />
            </section>
            <section>
              <h3>Ways to sit</h3>
              <TableLinks {...sitting} />
              <VoiceField {...sitting} />
              {playing && (
                <div class="action-bar exits">
                  <Confirm action="Abandon the game" onYes={thenClose(calling(sitting, "PUT", "/abandon"))}>
                    The game ends with no winner, once everybody who is playing has agreed.
                  </Confirm>
                  <Leave {...sitting} />
                </div>
              )}
            </section>
          </>
        )}
      </div>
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
