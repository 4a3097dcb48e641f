import type { CardPage } from "../../../../generated/rockening-extension";
import { callCollection, type OpenCollection, query, useLatest } from "../api";

export const SHOWS = [
  ["all", "All cards"],
  ["deck", "In the deck"],
  ["spare", "Not in the deck"],
  ["standard", "Standard set"],
  ["custom", "Homemade"],
  ["traded", "From trades"],
  ["held", "Held by a game"],
] as const;

export const SORTS = [
  ["name", "Name"],
  ["fights", "Fights"],
  ["wins", "Wins"],
  ["win_share", "Win rate"],
  ["members", "Members"],
  ["newest", "Newest"],
] as const;

export const ROLES = [
  ["", "Any role"],
  ["vocals", "Vocals"],
  ["guitar", "Guitar"],
  ["bass", "Bass"],
  ["drums", "Drums"],
  ["keys", "Keys"],
] as const;

export type Show = (typeof SHOWS)[number][0];

export type Search = {
  search: string;
  role: string;
  show: Show;
  sort: (typeof SORTS)[number][0];
  reverse: boolean;
  offset: number;
};

export const EVERYTHING: Search = {
  search: "",
  role: "",
  show: "all",
  sort: "name",
  reverse: false,
  offset: 0,
};

export const isNarrowed = ({ search, role, show }: Search) => Boolean(search || role || show !== "all");

export function useSearchResults(collection: OpenCollection, search: Search, limit: number) {
  const path = `cards?${query({ ...search, limit })}`;
  return useLatest(
    () => callCollection<CardPage>(collection.key, "GET", path),
    `${path} ${collection.version}`,
  );
}
