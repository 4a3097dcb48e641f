import { useContext } from "preact/hooks";
import { hasStyle } from "../../../coach/Character";
import { Button } from "../../../ui/controls/Button";
import { useTapGuard } from "../../../ui/hooks/useTapGuard";
import { Tip } from "../../../ui/overlays/Tip";
import { capitalise, classes, count, listOf } from "../../../ui/text";
import { nameOf } from "../../screens";
import { CardThumbnail, KnownHand } from "../cards/CardViewer";
import { suggests } from "../hint";
import { Stakes, useChoice } from "../hooks";
import { Hand } from "../table/Hand";
import { type Moves, PhaseLayout, type Slot } from "../table/PhaseLayout";
import { CutOutHeadline, PassAll } from "../table/parts";
import { Recap } from "../table/Recap";
import { type Action, canAct, fightsIn, isolated, lastEvent, type Play, type Props, stepOf } from "../types";

/** A turn, mine or another's, and the cut to the band limit. */
export function useTurn(play: Play) {
  const { view, preview } = play;
  const { blocked, must_discard } = preview;
  const [mine, trimming] = [canAct(play), view.phase === "trim"];
  const { cannot_trade } = useContext(Stakes);
  const unarmed = useTapGuard(stepOf(play));
  const [tapped, setTapped] = useChoice<string[]>(play);
  const chosen = (tapped ?? preview.suggested_discards).flatMap((id) =>
    view.hand.filter((card) => card.id === id),
  );
  const ids = chosen.map(({ id }) => id);
  const choose = (id: string) =>
    setTapped(
      ids.includes(id) ? ids.filter((it) => it !== id) : [...ids, id].slice(-(preview.may_discard || 1)),
    );

  const drawn =
    view.active === view.seat &&
    view.phase === "turn" &&
    !view.trade_only &&
    !view.offered.length &&
    view.hand.find(({ id }) => id === lastEvent(play, "drew")?.card?.id);
  const justTraded = play.events.at(-1)?.type === "traded";
  const focus = tapped ? chosen.at(-1) : drawn || (!justTraded && chosen.at(-1));
  const left = preview.fights - fightsIn(chosen);
  const discards = ids.map((card): Action => ({ type: "discard", card }));
  const what = chosen.length > 1 ? `${chosen.length} cards` : chosen[0]?.band;
  const whyNoDiscard =
    blocked.discard ??
    (chosen.length < Math.max(1, must_discard) &&
      `Tap ${must_discard > 1 ? `the ${must_discard} cards` : "the card"} to discard first.`);
  const callsAfter =
    !whyNoDiscard && preview.spare_fights !== null && fightsIn(chosen) <= preview.spare_fights;
  const whyNoCall =
    must_discard && !whyNoDiscard
      ? `Deadline needs ${preview.deadline} fights after discarding; you would have ${left}.`
      : blocked.call_deadline;

  const whyNoOffer =
    blocked.offer ??
    cannot_trade ??
    (chosen.length
      ? view.offered.includes(ids.at(-1) ?? "") && "You have offered that card in this turn. Tap another."
      : "Tap the card to offer first.");

  const mustGo = must_discard > 0 && (
    <p class="must-go">
      {count(must_discard, "card")} must go
      {chosen.length > 0 && (
        <>
          : <b>{listOf(chosen.map(({ band }) => isolated(band)))}</b>
        </>
      )}
      . Tap a card to change that.
    </p>
  );
  const discard = (
    <Button
      // The key stops it from inheriting the focus of the button that was in its place.
      key="discard"
      kind={must_discard ? "primary" : undefined}
      class={tapped ? undefined : unarmed}
      whyNot={whyNoDiscard}
      onClick={() => play.send(...discards, ...(trimming ? [] : [{ type: "end_turn" } as const]))}
    >
      Discard <small>{trimming ? count(must_discard, "card") : "and end turn"}</small>
      <span class="unseen"> {what}</span>
    </Button>
  );
  const moves: Moves = trimming
    ? { left: mine && discard }
    : {
        left: view.active === view.seat ? discard : <PassAll play={play} />,
        middle: (
          <Button whyNot={whyNoOffer} onClick={() => play.send({ type: "offer", card: ids.at(-1) ?? "" })}>
            Offer <small>for trade</small>
            <span class="unseen"> {chosen.at(-1)?.band}</span>
          </Button>
        ),
        right: (
          <Button kind="primary" whyNot={blocked.end_turn} onClick={() => play.send({ type: "end_turn" })}>
            Keep all <small>and end turn</small>
          </Button>
        ),
      };

  return (
    <PhaseLayout
      play={play}
      moves={moves}
      suggested={suggestedSlot(play)}
      handArea={
        <Hand
          play={play}
          chosen={ids}
          fate={must_discard > 0 && "To go"}
          onCard={({ id }) => choose(id)}
          after={mine ? left : undefined}
        >
          {view.stage === "open" && (
            <div data-suggested={suggests(play, "call_deadline") && true}>
              <Button
                class="deadline"
                whyNot={!callsAfter && whyNoCall}
                onClick={() => play.send(...(callsAfter ? discards : []), { type: "call_deadline" })}
              >
                Deadline!{" "}
                {callsAfter ? (
                  <small class="clip">Discard {what}</small>
                ) : (
                  preview.can_call && <small>Keep all</small>
                )}
              </Button>
            </div>
          )}
        </Hand>
      }
    >
      <div class="spread">
        {focus ? (
          <section class={classes("focus", tapped && "tapped")} key={focus.id}>
            <CardThumbnail card={focus} />
            <div class="stack">
              <h2>
                <CutOutHeadline text={focus === drawn ? "You drew" : "In your hand"} />
              </h2>
              {focus.flavour && <bdi class="typed">{focus.flavour}</bdi>}
              {preview.on_theme.includes(focus.id) && <p class="scrawl">Fits the theme!</p>}
              {mine && !must_discard && (
                <p>
                  {tapped
                    ? "Tap it again to put it back."
                    : "Tap any card in your hand to offer or discard it."}
                </p>
              )}
              {mustGo}
            </div>
          </section>
        ) : (
          !(mine && justTraded) && <Spotlight play={play} />
        )}
        <div class="stack">
          {mine && view.phase === "turn" && !view.trade_only && (
            <Tip id="rockening-turn">
              One member of each card joins your band. Cover the roles
              {play.seats.some(hasStyle)
                ? ". Tap the players for the bots’ tastes."
                : ", and offer what you can spare."}
            </Tip>
          )}
          <Recap play={play} />
          {!focus && mustGo}
        </div>
      </div>
    </PhaseLayout>
  );
}

function suggestedSlot(play: Play): Slot | false {
  if (suggests(play, "call_deadline")) return false;
  if (suggests(play, "discard")) return "left";
  return suggests(play, "offer") ? "middle" : !!suggests(play, "end_turn") && "right";
}

function Spotlight({ play }: Props) {
  const { phase, active, seat, options, offered, trade_only } = play.view;
  const others = phase !== "trim" && active !== seat;
  const title = others
    ? `${capitalise(nameOf(play, active))}’s turn`
    : phase === "trim"
      ? "The cut"
      : "Your turn";
  return (
    <section class="spotlight stack" key={active}>
      <h2 class="banner clip">{title}</h2>
      {trade_only && (
        <p>
          {others ? `${capitalise(nameOf(play, active))} is` : "You are"} out of the playoff, but everybody
          may still trade. This turn has no draw and no discard.
        </p>
      )}
      {others ? (
        <div data-place={`hand-${active}`}>
          <KnownHand play={play} seat={active} />
        </div>
      ) : phase === "trim" ? (
        <p>Every hand comes down to {count(options.band_size, "card")}.</p>
      ) : (
        <p>
          {phase === "turn" && offered.length
            ? "No trade yet. You may tap another card and offer that."
            : "Tap a card in your hand for a closer look."}
        </p>
      )}
    </section>
  );
}
