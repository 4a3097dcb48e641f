import { useContext } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { count, listOf } from "../../../ui/text";
import { Goal } from "../hand/Goal";
import { Hand } from "../hand/Hand";
import { cardsToTap, suggestedCards, suggests } from "../hint";
import { Stakes, useChoice, useRoomy } from "../hooks";
import { type Moves, PhaseLayout, type Slot } from "../table/PhaseLayout";
import { PassAll } from "../table/parts";
import { Question } from "../table/Question";
import { needs } from "../text/band";
import { situation } from "../text/prompt";
import { type Action, canAct, fightsIn, isolated, type Play } from "../types";
import { Recap } from "./Recap";
import { Spotlight } from "./Spotlight";

/** A turn, mine or another's, and the cut to the band limit. */
export function useTurn(play: Play) {
  const { view, preview } = play;
  const { blocked, must_discard, spare_fights } = preview;
  const [mine, trimming, roomy] = [canAct(play), view.phase === "trim", useRoomy()];
  const { cannot_trade } = useContext(Stakes);
  const [tapped, setTapped] = useChoice<string[]>(play);
  const [calling, setCalling] = useChoice<true>(play);

  const chosen = (tapped ?? []).flatMap((id) => view.hand.filter((card) => card.id === id));
  const ids = chosen.map(({ id }) => id);
  const choose = (id: string) =>
    setTapped(
      ids.includes(id) ? ids.filter((it) => it !== id) : [...ids, id].slice(-(preview.may_discard || 1)),
    );
  const discards = ids.map((card): Action => ({ type: "discard", card }));
  const lacking = must_discard - chosen.length;
  const discardable = chosen.length > 0 && !blocked.discard && lacking <= 0;
  const left = preview.fights - fightsIn(chosen);
  const mayCall = chosen.length
    ? discardable && spare_fights !== null && fightsIn(chosen) <= spare_fights
    : preview.can_call;

  const toTap = play.suggested ? cardsToTap(ids, suggestedCards(play)) : [];
  const deadline = mayCall && (
    <Button key="deadline" class="deadline" onClick={() => setCalling(true)}>
      Call Deadline {chosen.length > 0 && <small>after discarding</small>}
    </Button>
  );

  function withNoneChosen(): Moves {
    if (must_discard) {
      return {
        right: (
          <Button kind="primary" onClick={() => setTapped(preview.suggested_discards)}>
            Pick for me <small>a quick guess at what I can spare</small>
          </Button>
        ),
      };
    }
    return {
      left: deadline,
      right: (
        <Button
          key="end"
          kind={mayCall ? undefined : "primary"}
          whyNot={blocked.end_turn}
          onClick={() => play.send({ type: "end_turn" })}
        >
          End turn <small>and keep every card</small>
        </Button>
      ),
    };
  }

  function withChosen([card = ""]: string[]): Moves {
    const whyNoOffer =
      cannot_trade ??
      (chosen.length > 1
        ? "You offer one card at a time. Tap the others to put them back."
        : view.offered.includes(card) && "You have offered that card in this turn. Tap another.");
    const names = <span class="unseen"> {listOf(chosen.map(({ band }) => isolated(band)))}</span>;
    const offers = !blocked.offer;
    return {
      left: deadline || <Button onClick={() => setTapped(null)}>Put back</Button>,
      middle: offers && (
        <Button
          kind={discardable && must_discard ? undefined : "primary"}
          whyNot={whyNoOffer}
          onClick={() => play.send({ type: "offer", card })}
        >
          Offer <small>for trade</small>
          {names}
        </Button>
      ),
      right: (
        <Button
          kind={!mayCall && (must_discard || !offers) ? "primary" : undefined}
          whyNot={blocked.discard ?? (lacking > 0 && `Tap ${count(lacking, "more card")} to discard.`)}
          onClick={() => play.send(...discards, ...(trimming ? [] : [{ type: "end_turn" } as const]))}
        >
          Discard{" "}
          <small>
            {lacking > 0 ? `pick ${lacking} more` : trimming ? count(chosen.length, "card") : "and end turn"}
          </small>
          {names}
        </Button>
      ),
    };
  }

  const passes = !trimming && view.active !== view.seat && play.connection;
  const waiting = { left: passes && <PassAll play={play} /> };
  const hand = view.seat !== null && [
    <Goal key="goal" play={play} after={discardable ? left : undefined} />,
    <Hand
      key="hand"
      play={play}
      chosen={ids}
      fate="Picked"
      onCard={mine ? ({ id }) => choose(id) : undefined}
      suggested={calling ? [] : toTap}
    />,
  ];
  const line = situation(play);
  return (
    <PhaseLayout
      play={play}
      handArea={roomy && hand}
      moves={!mine ? waiting : chosen.length ? withChosen(ids) : withNoneChosen()}
      suggested={!calling && !toTap.length && suggestedSlot(play)}
    >
      {roomy || !hand ? (
        <div class="spread">
          <Spotlight play={play} card={chosen.at(-1)} />
          <Recap play={play} />
        </div>
      ) : (
        <>
          {line && <p class="situation">{line}</p>}
          {hand}
        </>
      )}
      {calling && mayCall && (
        <Question
          play={play}
          title="Call Deadline?"
          yes="Call Deadline"
          warning={
            <>
              {chosen.length > 0 && `You discard ${listOf(chosen.map(({ band }) => isolated(band)))}. `}
              <b>You get no more turns.</b> Everybody else gets one, in which you may still bid. Then each
              hand becomes a band, and you all vote. {!chosen.length && <>{needs(play)}.</>}
            </>
          }
          advised={!toTap.length && !!suggests(play, "call_deadline")}
          onConfirm={() => {
            setCalling(null);
            play.send(...discards, { type: "call_deadline" });
          }}
          onClose={() => setCalling(null)}
        />
      )}
    </PhaseLayout>
  );
}

function suggestedSlot(play: Play): Slot | false {
  if (suggests(play, "call_deadline")) return "left";
  return suggests(play, "offer") ? "middle" : !!play.suggested && "right";
}
