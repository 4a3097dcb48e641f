import { GAMES } from "../games/registry";
import type { GameInfo } from "../generated/api";

export function GameArt({ game }: { game: GameInfo }) {
  const Art = GAMES[game.name]?.Art;
  return <span class="game-art">{Art && <Art />}</span>;
}

/** A title as a poster sets it: what follows a colon or an exclamation mark goes on a second line. */
export function Title({ game }: { game: GameInfo }) {
  const [, main = game.title, mark, rest] = /^(.+?)([!:]) (.+)$/.exec(game.title) ?? [];
  return (
    <>
      {main}
      {mark === ":" ? <span class="unseen">:</span> : mark} {rest && <small class="subtitle">{rest}</small>}
    </>
  );
}
