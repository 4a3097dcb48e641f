import type { Gig, GigResult, GigTry } from "../generated/rooms";
import { count, ordinal } from "../ui/text";

/** A gig's day is the server's, so it must not shift with this device's time zone. */
export function dayText(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString("en-GB", { day: "numeric", timeZone: "UTC", ...parts });
}

export const dayBefore = (day: string) => new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);

export const gigPlace = (game: string, day: string) => `#/gig/${game}/${day}`;

export const tryText = (number: number) => (number === 1 ? "first try" : `${ordinal(number)} try`);

export function marksOf({ hint, take_back, late }: GigResult): string[] {
  return [hint && "took a hint", take_back && "took a move back", late && "played late"].filter(
    (mark) => mark !== false,
  );
}

export function resultText(gig: Gig, { status, place, score }: GigResult): string {
  if (place === null) return status === "playing" ? "Still playing" : "Not finished";
  return `${ordinal(place)} of ${gig.opponents.length + 1} with ${count(score ?? 0, gig.score_unit)}`;
}

/** It names no card, die or move, so it spoils nothing. */
export function textToPaste(title: string, gig: Gig, { number, result }: GigTry): string {
  const marks = [tryText(number), ...marksOf(result)].join(", ");
  return [
    `${title}, the daily gig of ${dayText(gig.day, { month: "short", year: "numeric" })}`,
    `${result.place === 1 ? "🏆" : "🎵"} ${resultText(gig, result)} (${marks})`,
    gig.url,
  ].join("\n");
}
