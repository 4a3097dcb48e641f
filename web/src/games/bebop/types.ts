import type { Die, Placed, Shapes } from "../../generated/bebop";
import type { Play as AnyPlay } from "../screens";

export type Play = AnyPlay<Shapes>;
export type Action = Shapes["action"];
export type GameEvent = Shapes["event"];
export type Colour = Die["colour"];
export type Feature = Die["face"];
export type Tile = Placed["tile"];

export interface Props {
  play: Play;
}

export const dieName = ({ colour, face }: Die) => `${colour} ${face}`;
export const alike = (a: Die, b: Die) => a.colour === b.colour && a.face === b.face;
export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Undefined for a spectator. */
export const me = ({ view }: Play) => view.players[view.seat ?? -1];
export const myDice = (play: Play) => me(play)?.dice ?? [];

export const tilesOf = ({ components }: Play) =>
  (Object.keys(components.seats) as Tile[]).filter((tile) => components.seats[tile]);

export const openSeats = ({ view }: Play, seat: number | null) =>
  Object.entries(view.placed).flatMap(([hex, { owner, die }]) => (owner === seat && !die ? [hex] : []));

export const seatsLeft = ({ view }: Play, seat: number | null) =>
  sum(Object.values(view.players[seat ?? -1]?.supply ?? {}));

export const stageAt = ({ components }: Play, hex: string) =>
  Object.values(components.stages).find(({ spaces }) => spaces.includes(hex));

export const familyAt = ({ preview }: Play, hex: string) =>
  preview.families.find(({ hexes }) => hexes.includes(hex));

export const ratingOf = ({ view, components }: Play, feature: Feature) =>
  components.rating_track[view.markers[feature] ?? 0];

export const performancesIn = ({ events }: Play) => events.filter((event) => event.type === "performed");
