import { gigPlace, tryText } from "../gig/text";
import { Preferences } from "../home/Preferences";
import { TableLinks } from "../lobby/invite/Links";
import { EditionNotice } from "../lobby/options/EditionNotice";
import { ChosenOptions } from "../lobby/options/GameOptions";
import { ClockField, HintsSwitch, MuteSwitch, PaceField, VoiceField } from "../lobby/options/Options";
import { PlayerList } from "../lobby/PlayerList";
import { forgetToken, tokensAt } from "../net/seats";
import { requestHandler, type Session } from "../net/session";
import { forfeitWarning, ratedInWords } from "../record/rated";
import { RoomSettings } from "../room/sheets/RoomMenu";
import { go } from "../route";
import { Button, Link } from "../ui/controls/Button";
import { Confirm } from "../ui/controls/Confirm";
import { useAfterFirstFrame } from "../ui/hooks/useAfterFirstFrame";
import { useWide } from "../ui/hooks/useWide";
import { Sheet } from "../ui/overlays/Sheet";
import { count, isolated } from "../ui/text";
import { abandonWarning } from "./abandoning";
import { playedByPerson } from "./playedByBot";
import { Removing } from "./room/Removing";
import { useHosting, useOwnRoom } from "./room/RoomAtTable";

export function Menu({
  noLookingBack,
  sharers,
  onOrders,
  onClose,
  ...session
}: Session & { noLookingBack?: boolean; sharers?: Session[]; onOrders?: () => void; onClose: () => void }) {
  const { table } = session;
  const playing = table.seat !== null && table.status === "playing";
  const [inRoom, hosting] = [useOwnRoom(table), useHosting(table)];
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
        {inRoom && (
          <Link icon="people" href={`#/room/${table.room}`}>
            The room
          </Link>
        )}
        {table.gig && (
          <Link icon="calendar" href={gigPlace(table.game, table.gig.day)}>
            The gig
          </Link>
        )}
        {noLookingBack ? (
          <Button icon="rewind" whyNot="Memory aids are off, so nobody can look back until the game is over.">
            Look back
          </Button>
        ) : (
          <Link icon="rewind" href={`#/replay/${table.id}${table.seat === null ? "" : `/${table.seat}`}`}>
            Look back
          </Link>
        )}
        {(playing || (hosting && table.status === "playing")) && (
          <Button
            icon={table.paused ? "play" : "pause"}
            onClick={thenClose(requestHandler(session, "PATCH", "", { paused: !table.paused }))}
          >
            {table.paused ? "Resume" : "Pause"}
          </Button>
        )}
      </div>
      {onOrders && (
        <Button onClick={onOrders}>
          When I am away{table.orders.length > 0 && ` (${count(table.orders.length, "order")} on)`}
        </Button>
      )}
      <div class="menu-groups">
        <section>
          <h3>Players</h3>
          <PlayerList {...session} />
          {inRoom && hosting && <Removing table={table} session={inRoom} />}
        </section>
        <section>
          <h3>On this device</h3>
          <Preferences />
        </section>
        {table.seat !== null && (drawn || wide) && (
          <>
            <section>
              <h3>At this table</h3>
              {table.unrated !== "people" && <p class="small muted">{ratedInWords(table)}</p>}
              <PaceField {...session} />
              {hosting ? (
                <>
                  {!table.gig && <ClockField {...session} />}
                  <HintsSwitch {...session} />
                  {!table.room && <MuteSwitch {...session} />}
                </>
              ) : (
                <ChosenOptions {...session} />
              )}
            </section>
            <section>
              <h3>Ways to sit</h3>
              <TableLinks {...session} />
              {!table.room && <VoiceField {...session} />}
              {playing && (
                <div class={sharers ? "stack exits" : "action-bar exits"}>
                  <Confirm
                    action="Abandon the game"
                    onYes={thenClose(requestHandler(session, "PUT", "/abandon"))}
                  >
                    {table.gig
                      ? `Your ${tryText(table.gig.number)} at this gig ends unfinished.`
                      : table.seats.filter(playedByPerson).length > 1
                        ? "The game ends with no winner, once everybody who is playing has agreed."
                        : "The game ends with no winner."}{" "}
                    {forfeitWarning(table)}
                  </Confirm>
                  {!table.gig &&
                    (sharers ?? [session]).map((it) => (
                      <Leave
                        key={it.table.seat}
                        {...it}
                        who={sharers && it.table.seats[it.table.seat ?? -1]?.name}
                      />
                    ))}
                </div>
              )}
            </section>
          </>
        )}
        {inRoom && (drawn || wide) && (
          <section class="stack">
            <RoomSettings {...inRoom} />
          </section>
        )}
      </div>
    </Sheet>
  );
}

/** `who` names the player on a device that several share. */
export function Leave({ who, ...session }: Session & { who?: string | null }) {
  const { table, connection } = session;
  async function leave() {
    const alone = tokensAt(table.id).length === 1;
    if (!(await requestHandler(session, "DELETE", "/me")())) return;
    forgetToken(table.id, connection.token ?? "");
    if (alone) go(...(table.room ? ["room", table.room] : []));
  }
  const [gives, seat] = who ? [`${isolated(who)} gives`, "their"] : ["You give", "your"];
  return (
    <Confirm action={who ? `Take ${isolated(who)} out of the game` : "Leave the table"} onYes={leave}>
      {table.status === "lobby"
        ? `${gives} up ${seat} seat, which opens for somebody else.`
        : (abandonWarning(table, table.seat) ??
          `${gives} up ${seat} seat for good, and a bot plays on.${who ? "" : " To come back later, just close the page."}`)}{" "}
      {table.status === "playing" && forfeitWarning(table)}
    </Confirm>
  );
}
