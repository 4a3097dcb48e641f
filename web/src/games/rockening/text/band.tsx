/** What my hand amounts to, in words. */
import type { ComponentChildren } from "preact";
import type { Card, Deal } from "../../../generated/rockening";
import { count, listOf } from "../../../ui/text";
import { RoleTag } from "../cards/Card";
import type { Play } from "../types";

export const FITS = "Fits the theme";

export function notesOn({ preview }: Play, { id }: Card): string[] {
  const sole = preview.roles.filter(({ core, cards }) => core && cards.length === 1 && cards[0] === id);
  return [
    ...(preview.on_theme.includes(id) ? [FITS] : []),
    ...(sole.length ? [`Your only ${listOf(sole.map(({ role }) => role))}`] : []),
  ];
}

function tags(roles: string[], join: string): ComponentChildren {
  return roles.map((role, n) => (
    <>
      {n === 0 ? "" : n < roles.length - 1 ? ", " : ` ${join} `}
      <RoleTag of={role} />
    </>
  ));
}

export function needs({ preview }: Play): ComponentChildren {
  const core = (filled: boolean) =>
    preview.roles.filter(({ core, covered }) => core && covered === filled).map(({ role }) => role);
  const [missing, room] = [core(false), preview.roles_needed];
  if (!missing.length)
    return core(true).length ? <>Your band has {tags(core(true), "and")}</> : "Any roles will do";
  const some = room > 1 && room < missing.length && `${room} of `;
  return (
    <>
      Your band needs {some}
      {tags(missing, room === 1 ? "or" : "and")}
      {preview.roles.some(({ role, cards }) => missing.includes(role) && cards.length > 0) &&
        " (one member a card)"}
    </>
  );
}

/** What Deadline is, and what would let me call it. It follows the word "Deadline". */
export function deadlineAdvice({ view, preview, components }: Play): string {
  const { deadline, best_fights, reachable_fights } = preview;
  const rule = `starts the last round. To call it, end your turn with ${deadline} fights in a hand of ${components.hand_limit} cards at most.`;
  if (best_fights >= deadline) return `${rule} You have enough.`;
  const how =
    reachable_fights >= deadline
      ? "Keep the cards with big numbers as you draw them, or trade for some."
      : `Your own deck could bring you only to ${reachable_fights}, so you would have to trade for bigger cards.`;
  const anyway = `If nobody calls it, it comes after round ${view.options.round_limit}, or when every deck is empty.`;
  return `${rule} You need ${deadline - best_fights} more. ${how} ${anyway}`;
}

/** The change in my fights, while they count towards Deadline. */
export function fightsChange({ view }: Play, change: number): string | false {
  if (view.stage !== "open" || !change) return false;
  return count(Math.abs(change), `${change > 0 ? "more" : "fewer"} fight`);
}

export function roleChanges(deal: Deal | undefined): string[] {
  return [
    // The card may not play that role, but free one of mine that does.
    deal?.gains.length && `Lets you fill ${listOf(deal.gains)}`,
    deal?.loses.length && `Leaves you without ${listOf(deal.loses)}`,
  ].filter((line) => typeof line === "string");
}
