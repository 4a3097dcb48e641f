import { useState } from "preact/hooks";
import { About } from "../coach/Character";
import type { Invitation } from "../generated/api";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Sheet } from "../ui/Sheet";
import { toast, toastError } from "../ui/Toast";
import { capital, isolated } from "../ui/text";
import { NameForm } from "./NameForm";
import { MuteOne, Whereabouts } from "./People";
import type { PanelProps } from "./play";
import { sharedProfile } from "./profiles";
import { join, myName } from "./seats";
import type { Sitting } from "./sitting";
import { botLevel } from "./starting";

export function LineUp({ table, game, connection, here }: PanelProps) {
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
            <span class={seat.name ? "grow" : "grow muted"}>
              {seat.name ? <bdi class="clip">{seat.name}</bdi> : <span>Open seat</span>}
              {(seat.kind === "human" || !hosting) && <Whereabouts table={table} seat={number} />}
              <About seat={seat} />
            </span>
            {here.some((it) => it.table.seat === number) && (
              <span class="pill yours">{here.length > 1 ? "Here" : "You"}</span>
            )}
            {!here.some((it) => it.table.seat === number) && <MuteOne table={table} seat={number} />}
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
          <Button icon="bot" whyNot={full} onClick={() => arrange("POST", "", botLevel(game))}>
            Add a bot
          </Button>
        </div>
      )}
      <SharedSeat table={table} game={game} connection={connection} />
    </section>
  );
}

/** Pass and play: one more person on this device. */
function SharedSeat({ table, connection }: Sitting) {
  const [asking, setAsking] = useState(false);
  async function seat(name: string) {
    if (name.toLowerCase() === myName().toLowerCase()) return toast("That is your own name. Type theirs.");
    const { invite } = await connection.call<Invitation>("GET", "/invitation");
    if (table.seat === table.host && table.seats.every((it) => it.name)) {
      await connection.call("POST", "/seats", { kind: "human" });
    }
    await join(table.id, invite, name, sharedProfile(name));
    setAsking(false);
  }
  return (
    <>
      <Button icon="people" onClick={() => setAsking(true)}>
        Add a player on this device
      </Button>
      {asking && (
        <Sheet title="Pass and play" onClose={() => setAsking(false)}>
          <p class="muted">You will hand this device round, with a cover screen between secret hands.</p>
          <NameForm action="Add them" onName={(name) => seat(name).catch(toastError)} />
        </Sheet>
      )}
    </>
  );
}
