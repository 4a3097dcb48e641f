import { Button } from "../../../ui/controls/Button";
import { RovingToolbar } from "../../../ui/controls/RovingToolbar";
import { capitalise, count } from "../../../ui/text";
import { Bag, DieFace } from "../board/pieces";
import { PIECES } from "../flights";
import { dieName } from "../types";
import type { StepProps } from "./Dock";

/** What this step chooses from, where that is neither my hand nor the board. */
export function Choices(props: StepProps) {
  const { step, hex, options } = props.plan;
  if (step === "take") return <Takes {...props} />;
  if (step === "order") return <Orders {...props} />;
  return step === "book" && !hex && options.length > 0 ? <Seats {...props} /> : null;
}

/** My open seats may lie far apart, so each has a button too. */
function Seats({ play, plan, next, onDraft }: StepProps) {
  return (
    <RovingToolbar class="shelf" label="Your open seats">
      {plan.options.map(({ hex, gains, performances }) => (
        <Button key={hex} suggested={next.hex === hex} onClick={() => onDraft({ die: plan.die, hex })}>
          {hex}: {count(gains[play.view.seat ?? 0] ?? 0, "point")}{" "}
          {performances.length > 0 && (
            <small>{count(performances.length, "stage plays", "stages play")}</small>
          )}
        </Button>
      ))}
    </RovingToolbar>
  );
}

function Takes({ play, plan, next, onDraft }: StepProps) {
  const { queue, bag } = play.view;
  return (
    <div data-part="queue">
      <RovingToolbar class="shelf takes" label="Booking queue">
        {queue.map((die, take) => (
          <button
            key={take}
            type="button"
            aria-label={`${capitalise(dieName(die))} in the queue`}
            aria-pressed={take === plan.take}
            data-suggested={take === next.take || undefined}
            onClick={() => onDraft({ take })}
          >
            <DieFace die={die} piece={PIECES.queued(die)} />
          </button>
        ))}
        <Button
          pressed={plan.take === "bag"}
          suggested={next.take === "bag"}
          whyNot={!bag && "The bag is empty."}
          onClick={() => onDraft({ take: "bag" })}
        >
          <Bag /> <small>Bag</small>
        </Button>
      </RovingToolbar>
    </div>
  );
}

function Orders({ play, plan, next, onDraft }: StepProps) {
  return (
    <RovingToolbar class="shelf" label="Running order">
      {play.preview.orders.map(({ stage, gains }) => (
        <Button
          key={stage}
          pressed={stage === plan.stage}
          suggested={stage === next.stage}
          onClick={() => onDraft({ stage })}
        >
          {stage} first <small>you get {count(gains[play.view.active] ?? 0, "point")}</small>
        </Button>
      ))}
    </RovingToolbar>
  );
}
