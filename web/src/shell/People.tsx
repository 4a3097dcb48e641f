import type { SeatState, TableState } from "../generated/api";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { classes, isolated } from "../ui/text";
import { useMuted } from "./muting";
import { calling, type Sitting } from "./sitting";

export function whereabouts(seat: SeatState): string {
  if (seat.kind !== "human") return `${seat.kind} bot`;
  if (seat.stand_in) return "a bot plays";
  if (seat.connected) return seat.absent ? "idle" : "connected";
  return seat.absent ? "away" : "not connected";
}

/** Who is here, and the way to have a bot play for somebody who is not. */
export function People(sitting: Sitting) {
  const { table } = sitting;
  const mayAct = table.seat !== null && table.status === "playing";
  return (
    <ul class="line-up" aria-label="Players">
      {table.seats.map((seat, number) => (
        <li key={seat.badge} class="row">
          <Badge badge={seat.badge} />
          <span class="grow">
            <bdi class="clip">{seat.name}</bdi>
            <Whereabouts table={table} seat={number} />
          </span>
          <MuteOne table={table} seat={number} />
          {mayAct && seat.kind === "human" && !seat.stand_in && (
            <Button
              whyNot={
                number !== table.seat &&
                !seat.absent &&
                "That is for somebody who has been away for half a minute, or idle for two."
              }
              onClick={calling(sitting, "PUT", `/seats/${number}/stand-in`)}
            >
              Let a bot play
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Whereabouts({ table, seat }: { table: TableState; seat: number }) {
  const sitter = table.seats[seat];
  if (!sitter?.name) return null;
  return (
    <small class={classes("clip", sitter.connected ? "here" : "muted")}>
      {seat === table.host && "host, "}
      {whereabouts(sitter)}
    </small>
  );
}

export function MuteOne({ table, seat }: { table: TableState; seat: number }) {
  const { muted, toggle } = useMuted(table);
  const { kind, name } = table.seats[seat] ?? {};
  if (kind !== "human" || !name || seat === table.seat) return null;
  const on = muted.includes(name);
  return (
    <Button
      kind="quiet"
      icon={on ? "hush" : "chat"}
      label={`Mute ${isolated(name)} for me`}
      pressed={on}
      onClick={() => toggle(name)}
    />
  );
}
