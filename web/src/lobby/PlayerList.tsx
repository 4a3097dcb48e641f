import { BotStyle } from "../coach/Character";
import type { SeatState, TableState } from "../generated/api";
import type { Session } from "../net/session";
import { useMuted } from "../table/log/muting";
import { playedByBot } from "../table/playedByBot";
import { useHosting } from "../table/room/RoomAtTable";
import { Button } from "../ui/controls/Button";
import { Badge } from "../ui/graphics/Badge";
import { toast } from "../ui/overlays/Toast";
import { classes, isolated } from "../ui/text";
import { StandInButton } from "./StandInButton";

export function presenceText(seat: SeatState): string {
  if (seat.kind !== "human") return `${seat.kind} bot`;
  if (seat.stand_in) return "a bot plays";
  const bot = seat.bot ? "guest bot, " : "";
  if (seat.connected) return bot + (seat.absent ? "idle" : "connected");
  return bot + (seat.absent ? "away" : "not connected");
}

/** The players and their presence, with a button to let a bot play for one who is absent. */
export function PlayerList(session: Session) {
  const { table } = session;
  const mayAct = (useHosting(table) || table.seat !== null) && table.status === "playing" && !table.gig;
  return (
    <ul class="line-up" aria-label="Players">
      {table.seats.map((seat, number) => (
        <li key={seat.badge} class="row">
          <Badge badge={seat.badge} />
          <span class="grow">
            <bdi class="clip">{seat.name}</bdi>
            <Presence table={table} seat={number} />
          </span>
          <MutePlayerButton table={table} seat={number} />
          {mayAct && !playedByBot(seat) && <StandInButton session={session} seat={number} />}
          <BotStyle seat={seat} game={table.game} />
        </li>
      ))}
    </ul>
  );
}

export function Presence({ table, seat }: { table: TableState; seat: number }) {
  const sitter = table.seats[seat];
  if (!sitter?.name) return null;
  return (
    <small class={classes("clip", sitter.connected ? "here" : "muted")}>
      {seat === table.host && "host, "}
      {presenceText(sitter)}
    </small>
  );
}

export function MutePlayerButton({ table, seat }: { table: TableState; seat: number }) {
  const { muted, toggle } = useMuted(table);
  const { kind, name } = table.seats[seat] ?? {};
  if (kind !== "human" || !name || seat === table.seat) return null;
  const on = muted.includes(name);
  return (
    <Button
      kind="quiet"
      icon="hush"
      label={`Mute ${isolated(name)} for me`}
      pressed={on}
      onClick={() => {
        toggle(name);
        toast(`${isolated(name)}’s chat is ${on ? "shown" : "hidden from you"}.`);
      }}
    />
  );
}
