import type { Card, CrewMember, Effect, Outlook, Shapes, Slot, TourView } from "../../generated/band-manager";
import type { Play as AnyPlay } from "../screens";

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

/** A tour, and my seat at it. */
export interface SeatProps extends TourProps {
  me: number;
}

/** What lies on the grid: the table's, or a draft's. */
export type Arrangement = Pick<TourView, "grid" | "badges">;

export const SUITS = ["hype", "chops", "riffs", "gear"] as const;

// The server names only cards, slots and crew that are among the components.
export const cardOf = (play: Play, id: string) => play.components.cards[id] as Card;
export const slotOf = (play: Play, id: string) => play.components.slots[id] as Slot;
export const crewOf = (play: Play, role: Role) => play.components.crew[role] as CrewMember;

export function slotName(play: Play, id: string): string {
  const { level, column } = slotOf(play, id);
  return `level ${level} ${column}`;
}

export function cardName(play: Play, id: string): string {
  const { kind, value } = cardOf(play, id);
  return `${kind} ${value}`;
}

export const isDrafting = ({ type }: Action) => ["draft_card", "undraft_card", "draft_badge"].includes(type);

const KINDS = ["passion", ...SUITS, "fan"];

export function inOrder(play: Play, cards: string[]): string[] {
  return cards.toSorted((left, right) => {
    const [a, b] = [cardOf(play, left), cardOf(play, right)];
    return KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.value - a.value;
  });
}

export function fansFirst(play: Play, cards: string[]): string[] {
  const isFan = (card: string) => Number(cardOf(play, card).kind === "fan");
  return inOrder(play, cards).sort((a, b) => isFan(b) - isFan(a));
}

export function fansIn(play: Play, cards: string[]): number {
  return cards.map((id) => cardOf(play, id)).reduce((sum, c) => sum + (c.kind === "fan" ? c.value : 0), 0);
}

/** The last tour to have set out, and all that has happened since. */
export function latestTour({ events }: Play) {
  const start = events.findLastIndex(({ type }) => type === "tour_set_out");
  const tour = events[start];
  return tour?.type === "tour_set_out"
    ? { tour, since: events.slice(start + 1) }
    : { since: events.slice(0, 0) };
}

/** The seats in turn order, starting with that one. */
export const seatsFrom = ({ view: { players } }: Play, first: number | null) =>
  players.map((_, step) => ((first ?? 0) + step) % players.length);

/** Whether I am a guest with no badge on a tour that could go as it is. */
export function goingWithoutBadge({ view: { seat, tour }, preview }: Play): boolean {
  if (seat === null || !tour?.guests.includes(seat)) return false;
  return !(seat in tour.badges) && preview.outlook?.unbadged.length === 0;
}

/** What has been said and done in the tour that is being assembled. */
export const thisNegotiation = ({ events }: Play) =>
  events.slice(events.findLastIndex(({ type }) => type === "tour_called") + 1);

export const cardsOf = ({ grid }: Arrangement, seat: number) =>
  Object.values(grid).filter((placed) => placed.seat === seat);

export const shareOf = (outlook: Outlook | null | undefined, seat: number | null) =>
  outlook?.shares.find((share) => share.seat === seat);

/** Whether every row is full and the badges are in order, so that the members can agree. */
export const isValid = (outlook: Outlook | null) =>
  !!outlook && !outlook.missing.length && !outlook.unbadged.length;
