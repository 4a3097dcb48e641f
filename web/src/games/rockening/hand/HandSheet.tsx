import { Sheet } from "../../../ui/overlays/Sheet";
import { CardList } from "../cards/CardViewer";
import { deadlineAdvice, needs, notesOn } from "../text/band";
import type { Props } from "../types";

/** My cards, with what they amount to. */
export function HandSheet({ play, onClose }: Props & { onClose: () => void }) {
  const { stage, hand } = play.view;
  return (
    <Sheet title="Your hand" onClose={onClose}>
      <ul class="game-terms">
        {stage === "open" && (
          <li>
            <b>Deadline</b> {deadlineAdvice(play)}
          </li>
        )}
        <li>
          <b>Each card</b> gives your band one member, in one role. {needs(play)}.
        </li>
      </ul>
      <CardList cards={hand} notes={(card) => notesOn(play, card)} />
    </Sheet>
  );
}
