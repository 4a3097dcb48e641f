import type { FeatureScore, Performed } from "../../../generated/bebop";
import { capitalise, count, listOf } from "../../../ui/text";
import { nameOf } from "../../screens";
import { type Play, sum } from "../types";

/** The seats, with mine first. */
export const meFirst = ({ view }: Play) =>
  view.players.map((_, seat) => seat).sort((a, b) => Number(b === view.seat) - Number(a === view.seat));

/** "you get", "Ben gets" */
export const does = (play: Play, seat: number, verb: string) =>
  `${nameOf(play, seat)} ${verb}${seat === play.view.seat ? "" : "s"}`;

export const totalsOf = ({ view }: Play, features: { points: number[] }[]) =>
  view.players.map((_, seat) => sum(features.map(({ points }) => points[seat] ?? 0)));

/** "9 points to you and 3 to Ben" */
export function payout(play: Play, features: { points: number[] }[]): string {
  const totals = totalsOf(play, features);
  const paid = meFirst(play).filter((seat) => totals[seat]);
  const share = (seat: number, place: number) =>
    `${place ? totals[seat] : count(totals[seat] ?? 0, "point")} to ${nameOf(play, seat)}`;
  return listOf(paid.map(share)) || "nobody";
}

/** "You get 9 points and the brass and keys tokens. Ben gets 3 points." */
export function outcome(play: Play, { features }: Performed): string {
  const totals = totalsOf(play, features);
  const sentences = meFirst(play).flatMap((seat) => {
    const tokens = features.filter(({ token }) => token === seat).map(({ feature }) => feature);
    const won = tokens.length ? ` and the ${listOf(tokens)} token${tokens.length > 1 ? "s" : ""}` : "";
    return totals[seat] || won
      ? [`${capitalise(does(play, seat, "get"))} ${count(totals[seat] ?? 0, "point")}${won}.`]
      : [];
  });
  return sentences.join(" ") || "Nobody scores.";
}

/** "10 for brass and 9 for keys" */
export function ratingsOf(features: FeatureScore[]): string {
  const [first] = features;
  if (features.length > 1 && features.every(({ rating }) => rating === first?.rating))
    return `${first?.rating} each for ${listOf(features.map(({ feature }) => feature))}`;
  return listOf(features.map(({ feature, rating }) => `${rating} for ${feature}`));
}
