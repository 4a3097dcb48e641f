import { GameLobbyPanel, GameOwnOptions } from "../games/GameExtras";
import { GameArt, GameTitle } from "../games/GameTitle";
import type { PanelProps } from "../games/screens";
import { SettingsButton } from "../home/Preferences";
import type { Session } from "../net/session";
import { LogAndChat } from "../table/log/LogAndChat";
import { Leave } from "../table/Menu";
import { Button, Link } from "../ui/controls/Button";
import type { BadgeName } from "../ui/graphics/Badge";
import { toastError } from "../ui/overlays/Toast";
import { save } from "../ui/storage";
import { classes, count, isolated, markerClass } from "../ui/text";
import { BadgePicker } from "./BadgePicker";
import { Invite } from "./invite/Invite";
import { TableLinks } from "./invite/Links";
import { botLevel } from "./levels";
import { NameField } from "./NameForm";
import { WinTally } from "./NextGame";
import { EditionNotice } from "./options/EditionNotice";
import { ChosenOptions, GameOptions } from "./options/GameOptions";
import { MuteSwitch, PaceField, VoiceField } from "./options/Options";
import { SeatList } from "./SeatList";

/** The lobby of a table that has no room, which friends join by its invite link. */
export function Lobby(props: PanelProps) {
  const { table, game, connection } = props;
  const hosting = table.seat === table.host;
  const empty = table.seats.flatMap((seat, number) => (seat.name ? [] : [number]));

  async function start() {
    // A friend who sits down meanwhile stops the start, as they may change what the game is played for.
    const bot = { kind: botLevel(game), if_empty: true };
    for (const seat of empty) await connection.call("PUT", `/seats/${seat}`, bot);
    await connection.call("POST", "/start");
  }

  return (
    <main class="page lobby stack">
      <header class="row">
        <Link kind="quiet" icon="back" label="Home" href="#/" />
        <GameArt game={game} />
        <div class="grow">
          <h1>
            <GameTitle game={game} />
          </h1>
          <p class="muted">{game.blurb}</p>
        </div>
        <SettingsButton />
      </header>
      <div class="columns">
        <div class="stack">
          {!hosting && <EditionNotice table={table} pictured />}
          <WinTally table={table} />
          {table.previous && (
            <Link icon="rewind" href={`#/table/${table.previous}`}>
              See how the last game ended
            </Link>
          )}
          <GameLobbyPanel {...props} />
          <Invite {...props} />
          <SeatList {...props} />
          <section class="panel stack">
            <h2 class="tape">Chat</h2>
            <LogAndChat table={table} connection={connection} lines={[]} />
          </section>
        </div>
        <div class="stack">
          {props.here.map((session) => (
            <OwnSeat key={session.connection.token} {...session} shared={props.here.length > 1} />
          ))}
          <section class="panel stack">
            <h2 class="tape">House rules</h2>
            {hosting ? (
              <>
                <GameOptions {...props} />
                <MuteSwitch {...props} />
              </>
            ) : (
              <>
                <GameOwnOptions {...props} />
                <ChosenOptions {...props} />
                <PaceField {...props} />
              </>
            )}
          </section>
          <section class="panel stack">
            <h2 class="tape">Ways to sit</h2>
            <TableLinks {...props} />
            <VoiceField {...props} />
            <Leave {...props} who={props.here.length > 1 ? table.seats[table.seat ?? -1]?.name : null} />
          </section>
        </div>
      </div>
      <footer>
        {hosting ? (
          <Button kind={empty.length ? undefined : "primary"} onClick={() => start().catch(toastError)}>
            {empty.length ? `Start now, with bots in ${count(empty.length, "open seat")}` : "Start the game"}
          </Button>
        ) : (
          <p role="status">Waiting for {isolated(table.seats[table.host ?? 0]?.name)} to start the game.</p>
        )}
      </footer>
    </main>
  );
}

function OwnSeat({ table, connection, shared }: Session & { shared: boolean }) {
  const mine = table.seats[table.seat ?? 0];
  const change = (body: { name?: string; badge?: BadgeName }) =>
    connection.call("PATCH", "/me", body).catch(toastError);
  function whyNot(badge: BadgeName) {
    const owner = table.seats.find(
      (it) => it !== mine && it.badge === badge && it.kind === "human" && it.name,
    );
    return owner && `${isolated(owner.name)} has that badge.`;
  }
  function rename(name: string) {
    if (!name) return;
    if (!shared) save("name", name);
    change({ name });
  }
  return (
    <section class="panel stack">
      <h2 class={classes("tape", shared && markerClass(mine?.name))}>
        {shared ? <bdi>{mine?.name}</bdi> : "Your name and badge"}
      </h2>
      <NameField name={mine?.name ?? ""} onName={rename} />
      <BadgePicker chosen={mine?.badge} whyNot={whyNot} onChoose={(badge) => change({ badge })} />
    </section>
  );
}
