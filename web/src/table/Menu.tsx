import { Preferences } from "../home/Preferences";
import { forgetToken } from "../net/seats";
import { requestHandler, type Session } from "../net/session";
import { EditionNotice } from "../room/Edition";
import { TableLinks } from "../room/Links";
import { ClockField, HostSwitches, PaceField, VoiceField } from "../room/Options";
import { PlayerList } from "../room/PlayerList";
import { go } from "../route";
import { Button, Link } from "../ui/controls/Button";
import { Confirm } from "../ui/controls/Confirm";
import { useAfterFirstFrame } from "../ui/hooks/useAfterFirstFrame";
import { useWide } from "../ui/hooks/useWide";
import { Sheet } from "../ui/overlays/Sheet";
import { abandonWarning } from "./abandoning";

export function Menu({
  noLookingBack,
  onClose,
  ...session
}: Session & { noLookingBack?: boolean; onClose: () => void }) {
  const { table } = session;
  const playing = table.seat !== null && table.status === "playing";
  const [drawn, wide] = [useAfterFirstFrame(), useWide()];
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
        {noLookingBack ? (
          <Button icon="rewind" whyNot="Memory aids are off, so nobody can look back until the game is over.">
            Look back
          </Button>
        ) : (
          <Link icon="rewind" href={`#/replay/${table.id}${table.seat === null ? "" : `/${table.seat}`}`}>
            Look back
          </Link>
        )}
        {playing && (
          <Button
            icon={table.paused ? "play" : "pause"}
            onClick={thenClose(requestHandler(session, "PATCH", "", { paused: !table.paused }))}
          >
            {table.paused ? "Resume" : "Pause"}
          </Button>
        )}
      </div>
      <div class="menu-groups">
        <section>
          <h3>Players</h3>
          <PlayerList {...session} />
        </section>
        <section>
          <h3>On this device</h3>
          <Preferences />
        </section>
        {table.seat !== null && (drawn || wide) && (
          <>
            <section>
              <h3>At this table</h3>
              <PaceField {...session} />
              <ClockField {...session} />
              <HostSwitches {...session} />
            </section>
            <section>
              <h3>Ways to sit</h3>
              <TableLinks {...session} />
              <VoiceField {...session} />
              {playing && (
                <div class="action-bar exits">
                  <Confirm
                    action="Abandon the game"
                    onYes={thenClose(requestHandler(session, "PUT", "/abandon"))}
                  >
                    The game ends with no winner, once everybody who is playing has agreed.
                  </Confirm>
                  <Leave {...session} />
                </div>
              )}
            </section>
          </>
        )}
      </div>
    </Sheet>
  );
}

export function Leave(session: Session) {
  const { table, connection } = session;
  async function leave() {
    if (!(await requestHandler(session, "DELETE", "/me")())) return;
    forgetToken(table.id, connection.token ?? "");
    go();
  }
  return (
    <Confirm action="Leave the table" onYes={leave}>
      {table.status === "lobby"
        ? "Your seat opens for somebody else."
        : (abandonWarning(table, table.seat) ??
          "You give up your seat for good, and a bot plays on. To come back later, just close the page.")}
    </Confirm>
  );
}
