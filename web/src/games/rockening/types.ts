import type { Card, Shapes } from "../../generated/rockening";
import type { Play as AnyPlay } from "../screens";

export type Play = AnyPlay<Shapes>;
export type Action = Shapes["action"];
export type GameEvent = Shapes["event"];

export interface Props {
  play: Play;
}

export const fightsIn = (cards: Card[]) => cards.reduce((sum, { fights }) => sum + fights, 0);

/** False for a spectator, in a replay, and while a bot stands in. A review shows the buttons that were there. */
export const canAct = ({ view, suggested }: Play) => view.legal.length > 0 || suggested !== undefined;

export const NOT_PLAYING = "You are not playing this seat now.";

/** Changes with each turn, phase and card on offer. */
export const stepOf = ({ view }: Play) => `${view.turns} ${view.phase} ${view.offered.length}`;

/** The bands shown so far in this round. In a playoff the view also holds those of the last one. */
export const presentedBands = ({ view }: Play) =>
  view.bands.filter(({ seat }) => view.presented.includes(seat));

/** The seats in their order of play, which is to the right. */
export const inOrder = ({ view: { players, first } }: Play) =>
  players.map((_, place) => (first - place + players.length) % players.length);

/** Names my seat at this table in the browser's storage. */
export const seatKey = ({ connection, view }: Play) => `${connection?.id} ${view.seat}`;

export function lastEvent<T extends GameEvent["type"]>({ events }: Play, type: T) {
  return events.findLast(
    (event): event is Extract<Play["events"][number], { type: T }> => event.type === type,
  );
}

/** A user's words inside a sentence, kept from reordering it. Unlike a player's name, they are never cut. */
export const isolated = (text: string) => `\u2068${text}\u2069`;
