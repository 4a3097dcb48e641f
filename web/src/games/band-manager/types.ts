import type { Card, CrewMember, Effect, Shapes, Slot, TourView } from "../../generated/band-manager";
import type { Play as AnyPlay } from "../../shell/play";

export type Play = AnyPlay<Shapes>;
export type Action = Shapes["action"];
export type Role = Effect["crew"];
export type GameEvent = Shapes["event"];

export interface Props {
  play: Play;
}

export interface TourProps extends Props {
  tour: TourView;
}

export const SUITS = ["hype", "chops", "riffs", "gear"] as const;

// The server names only cards, slots and crew that are among the components.
export const cardOf = (play: Play, id: string) => play.components.cards[id] as Card;
export const slotOf = (play: Play, id: string) => play.components.slots[id] as Slot;
export const crewOf = (play: Play, role: Role) => play.components.crew[role] as CrewMember;

export function slotName(play: Play, id: string): string {
  const { level, column } = slotOf(play, id);
  return `level ${level} ${column}`;
}

const KINDS = ["passion", ...SUITS, "fan"];

export function inOrder(play: Play, cards: string[]): string[] {
  return cards.toSorted((left, right) => {
    const [a, b] = [cardOf(play, left), cardOf(play, right)];
    return KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.value - a.value;
  });
}

export function fansIn(play: Play, cards: string[]): number {
  return cards.map((id) => cardOf(play, id)).reduce((sum, c) => sum + (c.kind === "fan" ? c.value : 0), 0);
}
