import type { Die } from "../../generated/bebop";
import type { Flight } from "../../ui/motion/flights";
import { dieName, type GameEvent, type Play } from "./types";

/** The `data-piece` names that identify pieces for animations. */
export const PIECES = {
  seat: (owner: number, hex: string) => `seat ${owner} ${hex}`,
  booked: (hex: string) => `die ${hex}`,
  held: (seat: number | null, die: Die | null) => `held ${seat} ${die ? dieName(die) : "hidden"}`,
  queued: (die: Die) => `queued ${dieName(die)}`,
  token: (hex: string) => `token ${hex}`,
};

/** My own seats and dice are on the board already, as my draft. */
export function flights(event: GameEvent, { view }: Play): Flight[] {
  const seat = "seat" in event ? event.seat : -1;
  const [mine, agent] = [seat === view.seat, `seat-${seat}`];
  switch (event.type) {
    case "claimed":
      return mine ? [] : [{ piece: PIECES.seat(seat, event.hex), from: agent }];
    case "booted":
      return [{ piece: PIECES.seat(seat, event.hex), to: agent }];
    case "booked":
      return mine ? [] : [{ piece: PIECES.booked(event.hex), from: agent }];
    case "took":
      return [{ piece: PIECES.queued(event.die), to: mine ? "my-dice" : agent }];
    case "drew":
      return [{ piece: PIECES.held(seat, event.die), from: "bag" }];
    case "queued":
      return [{ piece: PIECES.queued(event.die), from: "bag" }];
    default:
      return [];
  }
}
