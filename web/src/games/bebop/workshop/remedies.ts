import type { Edition, SetUp } from "../../../generated/bebop-edition";
import type { Problem } from "../../../generated/workshop";
import { listOf, spanOf } from "../../../ui/text";
import { isAt, type Remedy } from "../../../workshop/editor";
import { type BoardName, boardsOf, COUNTS, withoutBoard } from "./edition";
import { inPlay, readMap } from "./map";

const FEATURES = 3;

/** Somebody who enters one real board meets the rest of the standard edition: its counts, tokens and other board. */
export function remedies(edition: Edition, problem: Problem): Remedy<Edition>[] {
  const names = boardsOf(edition);
  const name = names.find((it) => isAt(problem, ["boards", it, "map"]));
  // A problem with one stage names its row too, and only painting mends it.
  if (!name || problem.keys.length > 3) return [];
  const removal = {
    label: `Remove the board ${titleOf(edition, name)}`,
    changed: withoutBoard(edition, name),
  };
  // The first board is checked first, so if the second fails, the edition already fits the first.
  return name === names[0] ? fitted(edition, name) : [removal];
}

const titleOf = (edition: Edition, name: BoardName) => `“${edition.boards[name]?.title}”`;

function fitted(edition: Edition, name: BoardName): Remedy<Edition>[] {
  const hexesOf = (board: BoardName) => readMap(edition.boards[board]?.map ?? "");
  const tokensOn = (board: BoardName, players: number) => inPlay(hexesOf(board), "stage", players) / FEATURES;
  const regions = hexesOf(name).map(({ players }) => players);
  const counts = COUNTS.filter(([, key]) => edition.set_up[key]);
  const drawn = counts.filter(
    ([players]) => Math.min(...regions) <= players && players <= Math.max(...regions),
  );
  const tokens = drawn.map(([players]) => tokensOn(name, players));
  if (!drawn.length || !tokens.every((each) => each > 0 && Number.isInteger(each))) return [];

  const set_up: Edition["set_up"] = { two_players: null, three_players: null, four_players: null };
  for (const [players, key] of drawn)
    set_up[key] = { ...(edition.set_up[key] as SetUp), tokens: tokensOn(name, players) };
  const unfit = boardsOf(edition).find((other) =>
    drawn.some(([players], at) => tokensOn(other, players) !== tokens[at]),
  );
  const steps = [
    drawn.length < counts.length && `make it for ${spanOf(drawn.map(([players]) => players))} players only`,
    drawn.some(([, key], at) => edition.set_up[key]?.tokens !== tokens[at]) &&
      "give it a token for each stage space",
    unfit && `remove the other board, ${titleOf(edition, unfit)}`,
  ].filter((step) => typeof step === "string");
  const changed = { set_up, ...(unfit && withoutBoard(edition, unfit)) };
  return steps.length
    ? [{ label: "Fit the edition to this board", detail: `This will ${listOf(steps)}.`, changed }]
    : [];
}
