import { GameLobbyPanel, GameOwnOptions } from "../games/GameExtras";
import { GameArt, GameTitle } from "../games/GameTitle";
import { gameEntry } from "../games/registry";
import type { PanelProps } from "../games/screens";
import { SettingsButton } from "../home/Preferences";
import { botLevel } from "../home/startGame";
import type { Session } from "../net/session";
import { LogAndChat } from "../table/log/LogAndChat";
import { Leave } from "../table/Menu";
import { Button, Link } from "../ui/controls/Button";
import { BADGES, Badge, type BadgeName } from "../ui/graphics/Badge";
import { toast, toastError } from "../ui/overlays/Toast";
import { save } from "../ui/storage";
import { capitalise, classes, count, isolated, markerClass } from "../ui/text";
import { EditionField, EditionNotice } from "./Edition";
import { Invite } from "./Invite";
import { TableLinks } from "./Links";
import { WinTally } from "./NextGame";
import { ClockField, HostSwitches, OptionField, PaceField, VoiceField } from "./Options";
import { SeatList } from "./SeatList";

export function Lobby(props: PanelProps) {
  const { table, game, connection } = props;
  const hosting = table.seat === table.host;
  const empty = table.seats.flatMap((seat, number) => (seat.name ? [] : [number]));
  const setOption = (name: string, value: unknown) =>
    hosting
      ? connection.call("PATCH", "", { options: { [name]: value } }).catch(toastError)
      : toast("Only the host can change the options.");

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
          {!hosting && <EditionNotice table={table} />}
          <WinTally table={table} />
          {table.previous && (
            <Link icon="rewind" href={`#/table/${table.previous}`}>
              See how the last game ended
            </Link>
          )}
          <GameLobbyPanel {...props} />
          <Invite connection={connection} />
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
            <GameOwnOptions {...props} />
            {game.options
              .filter(({ name }) => !gameEntry(game.name).ownOptions?.names.includes(name))
              .map((option) => (
                <OptionField
                  key={option.name}
                  option={option}
                  value={table.options[option.name] ?? option.default}
                  onChange={(value) => setOption(option.name, value)}
                />
              ))}
            <ClockField {...props} />
            <PaceField {...props} />
            <HostSwitches {...props} />
            <EditionField {...props} />
          </section>
          <section class="panel stack">
            <h2 class="tape">Ways to sit</h2>
            <TableLinks {...props} />
            <VoiceField {...props} />
            <Leave {...props} />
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
      <input
        type="text"
        dir="auto"
        aria-label="Your name"
        maxLength={32}
        key={mine?.name}
        defaultValue={mine?.name ?? ""}
        onChange={(event) => rename(event.currentTarget.value.trim())}
      />
      <div class="badges">
        {(Object.keys(BADGES) as BadgeName[]).map((badge) => {
          const owner = table.seats.find(
            (s) => s !== mine && s.badge === badge && s.kind === "human" && s.name,
          );
          return (
            <Button
              key={badge}
              kind="quiet"
              label={`${capitalise(badge)} badge`}
              pressed={badge === mine?.badge}
              whyNot={owner && `${isolated(owner.name)} has that badge.`}
              onClick={() => change({ badge })}
            >
              <Badge badge={badge} />
            </Button>
          );
        })}
      </div>
    </section>
  );
}
