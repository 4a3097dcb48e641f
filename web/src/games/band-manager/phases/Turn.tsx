import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { Tip } from "../../../ui/overlays/Tip";
import { toast } from "../../../ui/overlays/Toast";
import { count } from "../../../ui/text";
import { isWaitedFor, nameOf } from "../../screens";
import { AbilitiesUsed } from "../cards/Crew";
import { suggests } from "../hint";
import { PhaseLayout } from "../table/PhaseLayout";
import { cardOf, type Props } from "../types";
import { LastTour } from "./LastTour";

export function Turn({ play }: Props) {
  const mine = isWaitedFor(play.view);
  const cards = play.preview.practice_cards;
  const whyNot = !mine && `It is ${nameOf(play, play.view.active)}’s turn.`;
  return (
    <PhaseLayout
      play={play}
      grid={{ onSlot: () => toast(mine ? "Tap “Go on tour” first." : "Nobody is assembling a tour yet.") }}
      tip={<Tip id="bm-turn">Tour early and often. Others can bring the cards that you lack.</Tip>}
      actions={
        <>
          <Button
            suggested={suggests(play, ["practise"])}
            whyNot={whyNot}
            onClick={() => play.send({ type: "practise" })}
          >
            Practise <small>draw {cards === 1 ? "one card" : count(cards, "card")}</small>
          </Button>
          <Button
            suggested={suggests(play, ["go_on_tour"])}
            whyNot={whyNot}
            kind="primary"
            onClick={() => play.send({ type: "go_on_tour" })}
          >
            Go on tour <small>as band manager</small>
          </Button>
        </>
      }
    >
      <LastTour play={play} />
      <AbilitiesUsed play={play} turnsBack={play.view.phase === "turn" ? 1 : 0} />
    </PhaseLayout>
  );
}

export function HandLimit({ play }: Props) {
  const suggested = play.preview.suggestion?.move.flatMap((action) =>
    "card" in action ? [action.card] : [],
  );
  const [own, setOwn] = useState<string[] | null>(null);
  if (!isWaitedFor(play.view)) return <Turn play={play} />;

  const over = play.view.hand.length - play.preview.hand_limit;
  const chosen = (own ?? suggested ?? []).filter((id) => play.view.hand.includes(id));
  const move = play.view.legal.filter((action) => "card" in action && chosen.includes(action.card));
  const banked = move.filter(({ type }) => type === "bank").length;
  const parts = [banked && `Bank ${banked}`, move.length - banked && `Discard ${move.length - banked}`];
  // One more than is needed replaces the oldest choice, so that changing one's mind is one tap.
  const toggle = (id: string) =>
    setOwn(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id].slice(-over));
  return (
    <PhaseLayout
      play={play}
      tip={<Tip id="bm-limit">Banked fans still count, but cannot tour. Keep one for a level 2 tour.</Tip>}
      hand={{
        chosen,
        onCard: toggle,
        stamp: (id) =>
          !chosen.includes(id) ? undefined : cardOf(play, id).kind === "fan" ? "Bank" : "Discard",
      }}
      actions={
        <Button
          kind="primary"
          whyNot={
            chosen.length !== over && `Choose ${count(over - chosen.length, "more card")} from your hand.`
          }
          onClick={() => play.send(...move)}
        >
          {parts.filter(Boolean).join(" · ") || "Choose cards"}
        </Button>
      }
    >
      <LastTour play={play} />
      <AbilitiesUsed play={play} turnsBack={0} />
    </PhaseLayout>
  );
}
