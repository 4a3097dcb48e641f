import type { GameInfo } from "../generated/api";
import { load, save } from "../ui/storage";

/** The levels that a person is offered, the weakest first. */
export const ladderOf = (game: GameInfo) => game.levels.filter((level) => level !== "random");

export const LEVEL_IN_WORDS: Record<string, string | undefined> = {
  beginner: "For your first games",
  casual: "Sensible, with no plan",
  skilled: "Plans a little ahead",
  expert: "Hard to beat",
  legend: "The strongest there is",
};

export const firstLevel = (game: GameInfo) => ladderOf(game)[0] ?? "casual";

/** The level that was chosen last for that game. Earlier releases kept one for all games. */
export function botLevel(game: GameInfo): string {
  const level = load<Record<string, string>>("levels", {})[game.name] ?? load("level", "");
  return ladderOf(game).includes(level) ? level : firstLevel(game);
}

export const rememberLevel = (game: GameInfo, level: string) =>
  save("levels", { ...load("levels", {}), [game.name]: level });
