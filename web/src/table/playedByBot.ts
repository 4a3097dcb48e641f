import type { SeatState } from "../generated/api";

/** True of a bot's own seat, and of a person's seat while a bot stands in. */
export function playedByBot(seat: Pick<SeatState, "kind" | "stand_in"> | undefined): boolean {
  return seat !== undefined && (seat.kind !== "human" || seat.stand_in);
}
