import { nameOf, type Play, type Screens, type Shapes } from "../games/screens";
import { capitalise } from "../ui/text";

/** Without the game's `describeMove`, a move is described by the types of its actions. */
export function moveInWords(screens: Screens<Shapes>, actions: unknown[], play: Play<Shapes>): string {
  const move = actions as Shapes["action"][];
  if (!move.length) return "Wait";
  const types = [...new Set(move.map(({ type }) => type.replaceAll("_", " ")))];
  return screens.describeMove?.(move, play) ?? capitalise(types.join(", "));
}

export interface Words {
  label: string;
  text: string;
}

/** Each remark, name or pitch that a move sends in my name, unless its description quotes it already. */
export function wordsSent(screens: Screens<Shapes>, move: Shapes["action"][], play: Play<Shapes>): Words[] {
  const headline = moveInWords(screens, move, play);
  return move.flatMap((action) => {
    const { type, text, seat } = action as { type: string; text?: string; seat?: number };
    if (!text || headline.includes(text)) return [];
    const said = seat === undefined ? "You say" : `You tell ${nameOf(play, seat)}`;
    return [{ label: screens.textLabels?.[type] ?? said, text }];
  });
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
