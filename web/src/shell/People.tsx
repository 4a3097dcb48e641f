import type { SeatState } from "../generated/api";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { classes } from "../ui/text";
import { calling, type Sitting } from "./sitting";

export function whereabouts(seat: SeatState): string {
  if (seat.kind !== "human") return "bot";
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
            <bdi>{seat.name}</bdi> {number === table.host && <span class="pill">Host</span>}
            <small class={classes("clip", seat.connected ? "here" : "muted")}>{whereabouts(seat)}</small>
          </span>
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
