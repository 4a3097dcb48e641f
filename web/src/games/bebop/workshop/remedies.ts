import type { Edition, SetUp } from "../../../generated/bebop-edition";
import type { Problem } from "../../../generated/workshop";
import { listOf, spanOf } from "../../../ui/text";
import { isAt, type Remedy } from "../../../workshop/editor";
import { boardsOf, COUNTS, withoutBoard } from "./edition";
import { inPlay, readMap } from "./map";

const FEATURES = 3;

/** Somebody who enters one real board meets the rest of the standard edition: its counts, tokens and other board. */
export function remedies(edition: Edition, problem: Problem): Remedy<Edition>[] {
  const name = boardsOf(edition).find((it) => isAt(problem, ["boards", it, "map"]));
  const plan = name && edition.boards[name];
  if (!name || !plan) return [];
  const hexes = readMap(plan.map);
  const counts = COUNTS.filter(([, key]) => edition.set_up[key]);
  const withSetUps = (each: (players: number, own: SetUp) => SetUp | null) => {
    const changed = counts.map(([players, key]) => [key, each(players, edition.set_up[key] as SetUp)]);
    return { set_up: { ...edition.set_up, ...Object.fromEntries(changed) } };
  };
  const found: Remedy<Edition>[] = [];

  const regions = hexes.map(({ players }) => players);
  const [fewest, most] = [Math.min(...regions), Math.max(...regions)];
  const drawn: number[] = counts
    .map(([players]) => players)
    .filter((players) => fewest <= players && players <= most);
  if (drawn.length > 0 && drawn.length < counts.length)
    found.push({
      label: `Make this an edition for ${spanOf(drawn)} players only`,
      changed: withSetUps((players, own) => (drawn.includes(players) ? own : null)),
    });

  const tokens = (players: number) => inPlay(hexes, "stage", players) / FEATURES;
  const fits = (players: number) =>
    drawn.includes(players) && Number.isInteger(tokens(players)) && tokens(players) > 0;
  const amiss = counts.filter(
    ([players, key]) => fits(players) && tokens(players) !== edition.set_up[key]?.tokens,
  );
  if (amiss.length)
    found.push({
      label: `Match the tokens to this board: ${listOf(amiss.map(([players]) => `${tokens(players)} of each feature with ${players} players`))}`,
      changed: withSetUps((players, own) => (fits(players) ? { ...own, tokens: tokens(players) } : own)),
    });

  if (boardsOf(edition).length > 1)
    found.push({ label: `Remove the board “${plan.title}”`, changed: withoutBoard(edition, name) });
  return found;
}
