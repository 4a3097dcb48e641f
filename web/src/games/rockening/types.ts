import type { Card, Shapes } from "../../generated/rockening";
import type { Play as AnyPlay } from "../../shell/play";

export type Play = AnyPlay<Shapes>;
export type Action = Shapes["action"];
export type GameEvent = Shapes["event"];

export interface Props {
  play: Play;
}

export const fightsIn = (cards: Card[]) => cards.reduce((sum, { fights }) => sum + fights, 0);

/** False for a spectator, in a replay, and while a bot stands in. */
export const canAct = ({ view }: Play) => view.legal.length > 0;

/** Names my seat at this table in the browser's storage. */
export const seatKey = ({ connection, view }: Play) => `${connection?.id} ${view.seat}`;

export function lastEvent<T extends GameEvent["type"]>({ events }: Play, type: T) {
  return events.findLast(
    (event): event is Extract<Play["events"][number], { type: T }> => event.type === type,
  );
}

/** A user's words inside a sentence, kept from reordering it. */
export const isolated = (text: string) => `\u2068${text}\u2069`;
