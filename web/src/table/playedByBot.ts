import type { SeatState } from "../generated/api";

/** True of a seat that a person is playing now: not the server, and not a bot that has joined. */
export function playedByPerson(seat: Pick<SeatState, "kind" | "stand_in" | "bot">): boolean {
  return !playedByBot(seat) && !seat.bot;
}

/** True of the seat of one of the server's bots, and of a person's seat while a bot stands in. */
export function playedByBot(seat: Pick<SeatState, "kind" | "stand_in"> | undefined): boolean {
  return seat !== undefined && (seat.kind !== "human" || seat.stand_in);
}
