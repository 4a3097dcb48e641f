import { RovingToolbar } from "../../../ui/controls/RovingToolbar";
import { SeenMark } from "../../../ui/graphics/SeenMark";
import { toast } from "../../../ui/overlays/Toast";
import { capitalise } from "../../../ui/text";
import { bookingLabel } from "../board/Cell";
import { DieFace } from "../board/pieces";
import { PIECES } from "../flights";
import { RIVAL_KNOWS } from "../memory";
import { recentChanges } from "../recentChanges";
import { expected } from "../text/rules";
import { alike, dieName, myDice } from "../types";
import type { StepProps } from "./Dock";
import { tapDie } from "./draft";

/** My dice. Once a seat is chosen, each shows the points that it would score there. */
export function Hand({ play, plan, next, onDraft }: StepProps) {
  const dice = myDice(play);
  const { myDie, rerolled } = recentChanges(play);
  const newest = dice.findIndex((die) => dieName(die) === myDie);
  const idle = plan.step === "take" || plan.step === "order";
  return (
    <div class="row" data-part="hand">
      {idle && <small aria-hidden="true">You hold</small>}
      <RovingToolbar class="hand" label="Your dice">
        {dice.map((die, place) => {
          const booking = play.preview.bookings.find((each) => each.hex === plan.hex && alike(each.die, die));
          const known = RIVAL_KNOWS[play.preview.rival_knows[place] ?? "nothing"];
          const label = [capitalise(dieName(die)), booking && bookingLabel(play, booking), known];
          return (
            <button
              key={place}
              type="button"
              aria-label={label.filter(Boolean).join(", ")}
              aria-pressed={place === plan.die}
              aria-disabled={idle || undefined}
              data-suggested={place === next.die || undefined}
              data-place={place === dice.length - 1 ? "my-dice" : undefined}
              onClick={() => (idle ? toast(expected(play)) : onDraft(tapDie(plan, place)))}
            >
              <DieFace
                key={dieName(die)}
                die={die}
                fresh={place === newest && !booking}
                rolled={place === newest && rerolled.get(play.view.seat ?? -1) === myDie}
                piece={PIECES.held(play.view.seat, die)}
              />
              {known && <SeenMark />}
              {booking && <span class="chip">+{booking.gains[play.view.seat ?? 0]}</span>}
            </button>
          );
        })}
      </RovingToolbar>
    </div>
  );
}
