import type { GameInfo, Outline } from "../../generated/api";

/** The game with only the player counts and options for which that edition has components. */
export function offeredBy(game: GameInfo, outline: Outline | null): GameInfo {
  if (!outline) return game;
  const options = game.options.flatMap((option) => {
    const choices = outline.choices[option.name];
    if (outline.lacks.includes(option.name) || choices?.length === 1) return [];
    // The game's own help speaks of the standard edition's choices.
    return choices ? { ...option, choices, help: "" } : option;
  });
  return { ...game, options, players: outline.players.length ? outline.players : game.players };
}
