import { BotDescription, BotStyle } from "../coach/Character";
import type { PanelProps } from "../games/screens";
import type { Invitation } from "../generated/api";
import type { LocalPerson } from "../net/people";
import { join } from "../net/seats";
import type { Session } from "../net/session";
import { Button } from "../ui/controls/Button";
import { Confirm } from "../ui/controls/Confirm";
import { Badge } from "../ui/graphics/Badge";
import { toastError } from "../ui/overlays/Toast";
import { capitalise, isolated } from "../ui/text";
import { botLevel } from "./levels";
import { CharacterButton } from "./options/CharacterButton";
import { MutePlayerButton, Presence } from "./PlayerList";
import { SharerButton } from "./SharerButton";

export function SeatList({ table, game, connection, here }: PanelProps) {
  const hosting = table.seat === table.host;
  const [fewest, most] = [game.players[0] ?? 0, game.players.at(-1) ?? 0];
  const full =
    table.seats.length >= most && `This ${table.edition ? "edition" : "game"} has ${most} players at most.`;
  const arrange = (method: string, path: string, kind?: string) =>
    connection.call(method, `/seats${path}`, kind && { kind }).catch(toastError);
  return (
    <section class="panel stack">
      <h2 class="tape">Line-up</h2>
      <ol class="line-up">
        {table.seats.map((seat, number) => (
          <li key={seat.badge} class="row">
            <Badge badge={seat.badge} />
            {hosting && seat.kind !== "human" ? (
              <SeatCharacter {...{ table, connection, number }} />
            ) : (
              <span class={seat.name ? "grow" : "grow muted"}>
                {seat.name ? <bdi class="clip">{seat.name}</bdi> : <span>Open seat</span>}
                {(seat.kind === "human" || !hosting) && <Presence table={table} seat={number} />}
                <BotDescription seat={seat} />
              </span>
            )}
            {here.some((it) => it.table.seat === number) && (
              <span class="pill yours">{here.length > 1 ? "Here" : "You"}</span>
            )}
            {!here.some((it) => it.table.seat === number) && <MutePlayerButton table={table} seat={number} />}
            {hosting && number !== table.host && seat.kind === "human" && seat.name && (
              <Confirm
                icon="close"
                action={`Unseat ${isolated(seat.name)}`}
                onYes={() => arrange("PUT", `/${number}`, "human")}
              >
                Their seat opens, for another friend or a bot.
              </Confirm>
            )}
            {hosting && (seat.kind !== "human" || !seat.name) && (
              <>
                <select
                  aria-label={`Seat ${number + 1}`}
                  value={seat.kind}
                  onChange={(event) => arrange("PUT", `/${number}`, event.currentTarget.value)}
                >
                  <option value="human">Friend</option>
                  {game.levels.map((level) => (
                    <option key={level} value={level}>
                      {capitalise(level)} bot
                    </option>
                  ))}
                </select>
                <Button
                  kind="quiet"
                  icon="close"
                  label={`Remove seat ${number + 1}`}
                  whyNot={table.seats.length <= fewest && `This game needs ${fewest} players.`}
                  onClick={() => arrange("DELETE", `/${number}?badge=${seat.badge}`)}
                />
              </>
            )}
            <BotStyle seat={seat} game={game.name} />
          </li>
        ))}
      </ol>
      {hosting && (
        <div class="action-bar">
          <Button icon="plus" whyNot={full} onClick={() => arrange("POST", "", "human")}>
            Add a seat
          </Button>
          <Button icon="bot" whyNot={full} onClick={() => arrange("POST", "", botLevel(game))}>
            Add a bot
          </Button>
        </div>
      )}
      <AddLocalPlayer table={table} game={game} connection={connection} />
    </section>
  );
}

/** For the host: who the bot in that seat is. */
export function SeatCharacter({ table, connection, number }: Omit<Session, "game"> & { number: number }) {
  const { kind, name } = table.seats[number] ?? {};
  const cast = (character: string) =>
    connection.call("PUT", `/seats/${number}`, { kind, character }).catch(toastError);
  return <CharacterButton game={table.game} name={name ?? ""} seats={table.seats} onChoose={cast} />;
}

/** Pass and play: one more person on this device. */
export function AddLocalPlayer({ table, game, connection }: Session) {
  async function seat(person: LocalPerson, name: string) {
    const { invite } = await connection.call<Invitation>("GET", "/invitation");
    if (table.seat === table.host && table.seats.every((it) => it.name)) {
      const bot = table.seats.findLastIndex(({ kind }) => kind !== "human");
      const full = table.seats.length === game.players.at(-1) && bot >= 0;
      await connection.call(full ? "PUT" : "POST", full ? `/seats/${bot}` : "/seats", { kind: "human" });
    }
    await join(table.id, invite, name, person);
  }
  return <SharerButton onPerson={seat} />;
}
