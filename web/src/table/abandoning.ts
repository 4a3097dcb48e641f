import type { TableState } from "../generated/api";

/** The seats whose votes are still needed to abandon the game. */
export function yetToVote({ seats, abandoning }: TableState): number[] {
  return seats.flatMap(({ kind, stand_in }, seat) =>
    kind === "human" && !stand_in && !abandoning.includes(seat) ? [seat] : [],
  );
}

/** Whether the game is abandoned if a bot takes over this seat. */
export function isLastToVote(table: TableState, seat: number | null): boolean {
  const needed = yetToVote(table);
  return table.abandoning.length > 0 && needed.length === 1 && needed[0] === seat;
}
