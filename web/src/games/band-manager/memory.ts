import type { Play } from "./types";

/** Whether memory aids are off and the game is under way, so that the view shows nothing of other hands. */
export function handsAreHidden({ view }: Play): boolean {
  return !view.options.memory_aids && ["turn", "assemble", "divide", "hand_limit"].includes(view.phase);
}

/** Whether that seat's score is only its banked fans. */
export const fansAreHidden = (play: Play, seat: number) => handsAreHidden(play) && seat !== play.view.seat;

/** All but this turn and the last, which a player needs in order to follow the game. */
export function forgottenEvents(play: Play): number {
  if (!handsAreHidden(play)) return 0;
  const { turns } = play.view;
  return Math.max(
    0,
    play.events.findLastIndex((event) => event.type === "turn_began" && event.turn === turns),
  );
}

/** The cards in my hand that the others' screens show. */
export function knownToOthers(play: Play): string[] {
  const { options, players, seat } = play.view;
  return (options.memory_aids && players[seat ?? -1]?.shown) || [];
}
