import { useState } from "preact/hooks";
import { Button } from "../../../../ui/controls/Button";
import { toast } from "../../../../ui/overlays/Toast";
import { legal, nameOf } from "../../../screens";
import { nextStep, suggests } from "../../marks";
import { Layout } from "../../table/Layout";
import { type Action, cardsOf, type SeatProps } from "../../types";
import { ShareInWords } from "../Answers";
import { TheTable } from "../TheTable";
import { BADGE, usePlacing } from "../usePlacing";
import { AskSheet } from "./AskSheet";

export const BY_HAND: Action["type"][] = ["lay", "take_back", "place_badge", "lift_badge"];

/** The manager's cards and badge, one at a time. This is no draft: each tap changes the table for everybody. */
export function Arrange({ play, tour, me, held, onDone }: SeatProps & { held?: string; onDone: () => void }) {
  const [asking, setAsking] = useState<string | null>(null);
  const [lift] = legal(play.view, "lift_badge");
  const { outlook } = play.preview;
  const placing = usePlacing(play, {
    me,
    cards: play.view.hand,
    placed: Object.fromEntries(cardsOf(tour, me).map(({ card, slot }) => [card, slot])),
    initial: held,
    // An illegal move is sent too, as the server's refusal says why.
    onSlot(held, slot) {
      const there = tour.grid[slot];
      if (held === BADGE) play.send({ type: "place_badge", slot });
      else if (held) play.send({ type: "lay", card: held, slot });
      else if (!there) setAsking(slot);
      else if (there.seat === me) play.send({ type: "take_back", slot });
      else toast(`That card comes off only if you kick ${nameOf(play, there.seat)}, or admit a new offer.`);
    },
  });
  const help = placing.held
    ? `Now tap a lit ${placing.held === BADGE ? "card, to keep it" : "slot"}.`
    : "Tap a card or your badge, then a slot. Tap a card of yours on the grid to take it back.";
  return (
    <div class="mode arranging">
      <Layout
        play={play}
        grid={<TheTable play={play} tour={tour} taps={placing.taps} />}
        hand={placing.hand}
        actions={
          <>
            {lift && (
              <Button suggested={suggests(play, ["lift_badge"])} onClick={() => play.send(lift)}>
                Lift my badge
              </Button>
            )}
            <Button kind="primary" suggested={nextStep(play) && !suggests(play, BY_HAND)} onClick={onDone}>
              Done
            </Button>
          </>
        }
      >
        <p class="explainer">
          {outlook && <ShareInWords play={play} shown={tour} outlook={outlook} seat={me} />}{" "}
          <span class="muted">{help} Everybody sees each change.</span>
        </p>
        {asking && <AskSheet play={play} about={asking} onClose={() => setAsking(null)} />}
      </Layout>
    </div>
  );
}
