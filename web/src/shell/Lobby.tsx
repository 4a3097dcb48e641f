import type { GameInfo, TableState } from "../generated/api";
import { BADGES, Badge, type BadgeName } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { save } from "../ui/saved";
import { toast, toastError } from "../ui/Toast";
import { capital, count } from "../ui/text";
import type { Connection } from "./connection";
import { Feed } from "./Feed";
import { Invite } from "./Invite";
import { OptionField, PaceField } from "./Options";

interface Props {
  table: TableState;
  game: GameInfo;
  connection: Connection;
}

export function Lobby(props: Props) {
  const { table, game, connection } = props;
  const hosting = table.seat === table.host;
  const empty = table.seats.flatMap((seat, number) => (seat.name ? [] : [number]));
  const setOption = (name: string, value: unknown) =>
    hosting
      ? connection.call("PATCH", "", { options: { [name]: value } }).catch(toastError)
      : toast("Only the host can change the options.");

  async function start() {
    for (const seat of empty) await connection.call("PUT", `/seats/${seat}`, { kind: "casual" });
    await connection.call("POST", "/start");
  }

  return (
    <main class="page lobby stack">
      <header class="row">
        <a class="button quiet square" href="#/" aria-label="Home">
          <Icon name="back" />
        </a>
        <h1>{game.title}</h1>
      </header>
      <div class="columns">
        <div class="stack">
          <Invite connection={connection} />
          <LineUp {...props} />
        </div>
        <div class="stack">
          <OwnSeat {...props} />
          <section class="panel stack">
            <h2 class="tape">House rules</h2>
            {game.options.map((option) => (
              <OptionField
                key={option.name}
                option={option}
                value={table.options[option.name]}
                onChange={(value) => setOption(option.name, value)}
              />
            ))}
            <PaceField table={table} connection={connection} />
          </section>
          <section class="panel stack">
            <h2 class="tape">Chat</h2>
            <Feed table={table} connection={connection} lines={[]} />
          </section>
        </div>
      </div>
      <footer>
        {hosting ? (
          <Button kind={empty.length ? undefined : "primary"} onClick={() => start().catch(toastError)}>
            {empty.length ? `Start now, with bots in ${count(empty.length, "open seat")}` : "Start the game"}
          </Button>
        ) : (
          <p role="status">
            Waiting for <bdi>{table.seats[table.host ?? 0]?.name}</bdi> to start the game.
          </p>
        )}
      </footer>
    </main>
  );
}

function LineUp({ table, game, connection }: Props) {
  const hosting = table.seat === table.host;
  const [fewest, most] = [game.players[0] ?? 0, game.players.at(-1) ?? 0];
  const full = table.seats.length >= most && `This game has ${most} players at most.`;
  const arrange = (method: string, path: string, kind?: string) =>
    connection.call(method, `/seats${path}`, kind && { kind }).catch(toastError);
  return (
    <section class="panel stack">
      <h2 class="tape">Line-up</h2>
      <ol class="line-up">
        {table.seats.map((seat, number) => (
          <li key={seat.badge} class="row">
            <Badge badge={seat.badge} />
            <bdi class={seat.name ? "grow clip" : "grow clip muted"}>{seat.name ?? "Open seat"}</bdi>
            {number === table.seat && <span class="pill yours">You</span>}
            {number === table.host && <span class="pill">Host</span>}
            {!hosting && seat.kind !== "human" && <span class="pill">{capital(seat.kind)} bot</span>}
            {hosting && number !== table.host && (
              <>
                <select
                  aria-label={`Seat ${number + 1}`}
                  value={seat.kind}
                  onChange={(event) => arrange("PUT", `/${number}`, event.currentTarget.value)}
                >
                  <option value="human">Friend</option>
                  {game.levels.map((level) => (
                    <option key={level} value={level}>
                      {capital(level)} bot
                    </option>
                  ))}
                </select>
                <Button
                  kind="quiet"
                  icon="close"
                  label={`Remove seat ${number + 1}`}
                  whyNot={table.seats.length <= fewest && `This game needs ${fewest} players.`}
                  onClick={() => arrange("DELETE", `/${number}`)}
                />
              </>
            )}
          </li>
        ))}
      </ol>
      {hosting && (
        <div class="action-bar">
          <Button icon="plus" whyNot={full} onClick={() => arrange("POST", "", "human")}>
            Add a seat
          </Button>
          <Button icon="bot" whyNot={full} onClick={() => arrange("POST", "", "casual")}>
            Add a bot
          </Button>
        </div>
      )}
    </section>
  );
}

function OwnSeat({ table, connection }: Props) {
  const mine = table.seats[table.seat ?? 0];
  const change = (body: { name?: string; badge?: BadgeName }) =>
    connection.call("PATCH", "/me", body).catch(toastError);
  function rename(name: string) {
    if (!name) return;
    save("name", name);
    change({ name });
  }
  return (
    <section class="panel stack">
      <h2 class="tape">Your name and badge</h2>
      <input
        type="text"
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
              label={`${capital(badge)} badge`}
              pressed={badge === mine?.badge}
              whyNot={owner && `${owner.name} has that badge.`}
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
