import type { TableState } from "../generated/api";
import { isolated } from "../ui/text";
import { playedByPerson } from "./playedByBot";

/** The seats whose votes are still needed to abandon the game. */
export function yetToVote({ seats, abandoning }: TableState): number[] {
  return seats.flatMap((seat, number) =>
    !playedByPerson(seat) || abandoning.includes(number) ? [] : [number],
  );
}

/** A warning, if the game would be abandoned when a bot takes over this seat. */
export function abandonWarning(table: TableState, seat: number | null): string | undefined {
  const needed = yetToVote(table);
  if (table.abandoning.length === 0 || needed.length !== 1 || needed[0] !== seat) return undefined;
  const who = seat === table.seat ? "you" : isolated(table.seats[seat]?.name);
  return `Everybody but ${who} has voted to abandon the game, so this ends it with no winner.`;
}
