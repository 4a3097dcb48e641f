import type { Play, Screens, Shapes } from "../games/screens";
import { capitalise } from "../ui/text";

/** A game without words of its own for a move is quoted the names of its actions. */
export function moveInWords(screens: Screens<Shapes>, actions: unknown[], play: Play<Shapes>): string {
  const move = actions as Shapes["action"][];
  const types = [...new Set(move.map(({ type }) => type.replaceAll("_", " ")))];
  return screens.describeMove?.(move, play) ?? capitalise(types.join(", "));
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** A reason may open by naming its move, as in "Claim B3: it scores 4". Under a headline that is said already. */
export function reasonUnder(headline: string, reason: string): string {
  const [, verb, rest] = /^(\w+)[^.:]*: (.+)/.exec(reason) ?? [];
  return rest && headline.split(" ")[0] === verb ? capitalise(rest) : reason;
}
