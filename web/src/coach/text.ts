import type { Play, Screens, Shapes } from "../games/screens";
import { capitalise } from "../ui/text";

/** Without the game's `describeMove`, a move is described by the types of its actions. */
export function moveInWords(screens: Screens<Shapes>, actions: unknown[], play: Play<Shapes>): string {
  const move = actions as Shapes["action"][];
  const types = [...new Set(move.map(({ type }) => type.replaceAll("_", " ")))];
  return screens.describeMove?.(move, play) ?? capitalise(types.join(", "));
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Drops the start of a reason such as "Claim B3: it scores 4", if the headline already names the move. */
export function reasonUnder(headline: string, reason: string): string {
  const [, verb, rest] = /^(\w+)[^.:]*: (.+)/.exec(reason) ?? [];
  return rest && headline.split(" ")[0] === verb ? capitalise(rest) : reason;
}
