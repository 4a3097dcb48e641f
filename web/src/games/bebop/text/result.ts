import { capitalise, count, listOf } from "../../../ui/text";
import { nameOf, namesOf } from "../../screens";
import type { Play } from "../types";

export const PARTS = ["families", "stages", "banners"] as const;

export const places = ({ preview }: Play) => preview.standings.map(({ place }) => place);

/** With the tokens, where they decide the place. */
export function score(points: number, { view, preview }: Play, seat: number): string {
  const level = view.ending && view.scores.filter((other) => other === points).length > 1;
  const tokens = preview.standings[seat]?.tokens ?? 0;
  return count(points, "point") + (level ? `, ${count(tokens, "token")}` : "");
}

export function whyWon(play: Play): string {
  const mine = play.preview.standings[play.view.seat ?? -1];
  const tokens =
    mine?.tokens && ` Your ${count(mine.tokens, "token")} scored ${mine.banners} from the banners.`;
  return margin(play) + (tokens || "");
}

function margin(play: Play): string {
  const ranked = play.preview.standings
    .map((it, seat) => ({ ...it, seat }))
    .sort((a, b) => a.place - b.place);
  const [first, second] = ranked;
  if (!first || !second) return "";
  const [winner, rival] = [capitalise(nameOf(play, first.seat)), nameOf(play, second.seat)];
  const points = count(first.total, "point");
  if (second.winning) {
    const all = capitalise(namesOf(play, play.view.winners));
    return `${all} are level on ${points} and on ${count(first.tokens, "token")}, so nothing breaks the tie.`;
  }
  if (first.total === second.total) {
    return `${winner} and ${rival} are level on ${points}, so tokens decide: ${first.tokens} against ${second.tokens}.`;
  }
  const leads = PARTS.filter((part) => first[part] > second[part])
    .sort((a, b) => first[b] - second[b] - (first[a] - second[a]))
    .map((part) => `${part} (${first[part]} against ${second[part]})`);
  return `${winner} beat ${rival} by ${count(first.total - second.total, "point")}, with more from ${listOf(leads)}.`;
}
