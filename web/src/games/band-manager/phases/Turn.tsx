import { Button } from "../../../ui/controls/Button";
import { count } from "../../../ui/text";
import { isWaitedFor, nameOf } from "../../screens";
import { AbilitiesUsed, Roster } from "../cards/Crew";
import { Hand } from "../cards/Hand";
import { suggests } from "../marks";
import { Layout } from "../table/Layout";
import { TourGrid } from "../table/TourGrid";
import type { Props } from "../types";
import { LastTour } from "./LastTour";

export function Turn({ play }: Props) {
  const { view, preview } = play;
  const mine = isWaitedFor(view);
  const cards = preview.practice_cards;
  const whyNot = !mine && `It is ${nameOf(play, view.active)}’s turn.`;
  return (
    <Layout
      play={play}
      grid={<TourGrid play={play} />}
      pinned={
        mine &&
        view.legal.length > 0 && (
          <p class="explainer" data-part="choice">
            <b>Only tours bring fans.</b>{" "}
            {preview.solo_level
              ? `Your hand alone can fill a level ${preview.solo_level} tour, and the others may join in.`
              : "Your hand cannot fill a row alone, but the others can bring what you lack."}
          </p>
        )
      }
      hand={<Hand play={play} />}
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
      <AbilitiesUsed play={play} turnsBack={view.phase === "turn" ? 1 : 0} />
      <Roster play={play} />
    </Layout>
  );
}
