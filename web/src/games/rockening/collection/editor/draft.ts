import type { Face } from "../../cards/Card";

/** A card as it is being typed. A list is its text cut at the commas, with the spaces still in. */
export interface Draft {
  band: string;
  members: { name: string; roles: string[] }[];
  fights: string;
  wins: string;
  genres: string[];
  flavour: string;
}

export const NOBODY = { name: "", roles: [] };
export const BLANK: Draft = { band: "", members: [NOBODY], fights: "", wins: "", genres: [], flavour: "" };

const spaced = (list: string[]) => list.map((item, n) => (n ? ` ${item}` : item));
const trimmed = (list: string[]) => list.map((item) => item.trim()).filter(Boolean);

export function draftOf({ band, members, fights, wins, genres, flavour }: Face): Draft {
  return {
    band,
    members: members.map(({ name, roles }) => ({ name, roles: spaced(roles) })),
    fights: String(fights),
    wins: String(wins),
    genres: spaced(genres),
    flavour,
  };
}

export function faceOf({ band, members, fights, wins, genres, flavour }: Draft): Face {
  return {
    band,
    members: members
      .map(({ name, roles }) => ({ name: name.trim(), roles: trimmed(roles) }))
      .filter(({ name, roles }) => name || roles.length),
    fights: Number(fights) || 0,
    wins: Number(wins) || 0,
    genres: trimmed(genres),
    flavour,
  };
}
