import type { GameInfo } from "../generated/api";
import { gameEntry } from "./registry";

export function GameArt({ game }: { game: GameInfo }) {
  const { Art } = gameEntry(game.name);
  return (
    <span class="game-art">
      <Art />
    </span>
  );
}

/**
 * A title as a poster sets it: what follows a colon or an exclamation mark goes on a second line.
 * The colon has no size, since `unseen` would make it a word of its own in the title's name.
 */
export function GameTitle({ game }: { game: GameInfo }) {
  const [, main = game.title, mark, rest] = /^(.+?)([!:]) (.+)$/.exec(game.title) ?? [];
  return (
    <>
      {main}
      {mark === ":" ? <span style={{ fontSize: 0 }}>:</span> : mark}{" "}
      {rest && <small class="subtitle">{rest}</small>}
    </>
  );
}

export const shortTitle = (game: GameInfo) => gameEntry(game.name).shortTitle ?? game.title;
