import type { Part, SuperBand } from "../../../../generated/rockening";
import { load } from "../../../../ui/storage";
import { useDraftedMove } from "../../../useDraftedMove";
import { type Action, lastEvent, type Play, seatKey } from "../../types";

/** Names this round's line-ups in the browser's storage. */
export const roundOf = (play: Play) => `line-up ${lastEvent(play, "line_ups_began")?.seq}`;

export const memberOf = ({ card, member }: Part) => card.members[member] ?? { name: "", roles: [] };

/** The role that is shown. The rules fill in one that is left empty. */
export const roleOf = (part: Part) => part.role.trim() || (memberOf(part).roles[0] ?? "guest");

export const sameCasting = (a: Part, b: Part) => a.member === b.member && roleOf(a) === roleOf(b);

export function moveFor({ parts, name, pitch }: SuperBand): Action[] {
  return [
    ...parts.map(({ card, member, role }): Action => ({ type: "cast", card: card.id, member, text: role })),
    { type: "name_band", text: name },
    { type: "pitch", text: pitch },
  ];
}

/** The band after those actions. */
export function changedBy(band: SuperBand, actions: Action[]): SuperBand {
  const said = (type: "name_band" | "pitch") =>
    actions.flatMap((action) => (action.type === type ? [action.text] : [])).at(-1);
  const parts = band.parts.map((part) => {
    const cast = actions.findLast((action) => action.type === "cast" && action.card === part.card.id);
    return cast?.type === "cast" ? { ...part, member: cast.member, role: cast.text } : part;
  });
  return { ...band, parts, name: said("name_band") ?? band.name, pitch: said("pitch") ?? band.pitch };
}

/** The first release kept a single draft, with its whole band. Later builds kept a list. */
export function releasedDraft(play: Play): Action[] | undefined {
  const key = `${seatKey(play)} ${lastEvent(play, "line_ups_began")?.seq}`;
  const stored = load<{ key: string; band: SuperBand } | null>("rockening-line-up", null);
  const band = stored?.key === key ? stored.band : undefined;
  return band && moveFor(band);
}

/** My band in the making, which starts as the suggested one. */
export function useBand(play: Play, suggested: SuperBand): [SuperBand, (change: Partial<SuperBand>) => void] {
  const [actions = [], setActions] = useDraftedMove(play, roundOf(play), releasedDraft(play));
  const band = changedBy(suggested, actions);
  return [band, (change) => setActions(moveFor({ ...band, ...change }))];
}
