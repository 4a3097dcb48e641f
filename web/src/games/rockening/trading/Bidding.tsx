import { useContext } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { Goal } from "../hand/Goal";
import { Hand } from "../hand/Hand";
import { suggests } from "../hint";
import { Stakes, usePassing, useRoomy } from "../hooks";
import { PhaseLayout } from "../table/PhaseLayout";
import { PassAll } from "../table/parts";
import { canAct, type Play } from "../types";
import { BidDraft, draftOf } from "./BidDraft";
import { Bids } from "./Bids";
import { Lot } from "./Lot";
import { useUnsentBid } from "./useUnsentBid";

/** Somebody else's card is on offer: I pass, or go on to put a bid together. */
export function useBidding(play: Play) {
  const { view, preview } = play;
  const { cannot_trade } = useContext(Stakes);
  const [draft, setDraft] = useUnsentBid(play);
  const [passing, setPassing] = usePassing(play);
  const roomy = useRoomy();
  const { auction, seat } = view;
  if (!auction || !canAct(play) || seat === auction.seller) return null;
  if (draft) return <BidDraft play={play} auction={auction} draft={draft} onChange={setDraft} />;

  const made = auction.bids.find((bid) => bid.seat === seat);
  const passed = auction.passed.includes(seat ?? -1);
  const goal = <Goal play={play} />;
  return (
    <PhaseLayout
      play={play}
      handArea={roomy && [goal, <Hand key="hand" play={play} chosen={draftOf(made).cards} fate="In bid" />]}
      suggested={suggests(play, "make_bid") ? "right" : suggests(play, "pass") && "middle"}
      moves={{
        left: !made && play.connection && <PassAll play={play} />,
        middle: !passed && (
          <Button whyNot={preview.blocked.bid} onClick={() => play.send({ type: "pass" })}>
            {made ? "Withdraw bid" : "Pass"}
          </Button>
        ),
        right: (
          <Button
            kind={made || passed ? undefined : "primary"}
            whyNot={cannot_trade ?? preview.blocked.bid}
            onClick={() => {
              if (passing) setPassing(false);
              setDraft(draftOf(made));
            }}
          >
            {made ? "Change bid" : "Make a bid"} {passed && <small>after all</small>}
          </Button>
        ),
      }}
    >
      {!roomy && goal}
      <div class="auction">
        <Lot play={play} auction={auction} small={!!made} />
        <Bids play={play} auction={auction} />
      </div>
    </PhaseLayout>
  );
}
