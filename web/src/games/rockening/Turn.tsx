import { useContext, useState } from "preact/hooks";
import { nameOf } from "../../shell/play";
import { Button } from "../../ui/Button";
import { Tip } from "../../ui/Tip";
import { capital, count } from "../../ui/text";
import { Clippings } from "./Clippings";
import { Stakes } from "./hooks";
import { KnownHand } from "./Players";
import { PassAll, Peek, Ransom } from "./parts";
import { Hand, Stage } from "./Stage";
import { type Action, canAct, fightsIn, lastEvent, type Props } from "./types";

/** A turn, mine or another's, and the cut to the band limit. */
export function Turn({ play }: Props) {
  const { view, preview } = play;
  const { blocked, must_discard } = preview;
  const [mine, trimming] = [canAct(play), view.phase === "trim"];
  const { cannot_trade } = useContext(Stakes);
  const [tapped, setTapped] = useState<string[] | null>(null);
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
    view.hand.find(({ id }) => id === lastEvent(play, "drew")?.card?.id);
  const justTraded = play.events.at(-1)?.type === "traded";
  const focus = tapped ? chosen.at(-1) : drawn || chosen.at(-1);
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

  const actions = !mine ? (
    !trimming && view.active !== view.seat && <PassAll play={play} />
  ) : trimming ? (
    <Button kind="primary" whyNot={whyNoDiscard} onClick={() => play.send(...discards)}>
      Discard <small class="clip">{what}</small>
    </Button>
  ) : (
    <>
      <Button
        whyNot={blocked.offer ?? cannot_trade ?? (!chosen.length && "Tap the card to offer first.")}
        onClick={() => play.send({ type: "offer", card: ids.at(-1) ?? "" })}
      >
        Offer for trade <small class="clip">{chosen.at(-1)?.band}</small>
      </Button>
      <Button
        kind={must_discard ? "primary" : undefined}
        whyNot={whyNoDiscard}
        onClick={() => play.send(...discards, { type: "end_turn" })}
      >
        Discard and end <small class="clip">{what}</small>
      </Button>
      <Button kind="primary" whyNot={blocked.end_turn} onClick={() => play.send({ type: "end_turn" })}>
        Keep all and end
      </Button>
    </>
  );

  return (
    <Stage
      play={play}
      actions={actions}
      pit={
        <Hand play={play} chosen={ids} onCard={({ id }) => choose(id)} after={mine ? left : undefined}>
          {view.stage === "open" && (mine || view.active !== view.seat) && (
            <Button
              class="deadline"
              whyNot={!callsAfter && whyNoCall}
              onClick={() => play.send(...(callsAfter ? discards : []), { type: "call_deadline" })}
            >
              Deadline!
              {callsAfter ? (
                <small class="clip">Discard {what}</small>
              ) : (
                preview.can_call && <small>Keep all</small>
              )}
            </Button>
          )}
        </Hand>
      }
    >
      <div class="spread">
        {focus ? (
          <section class="focus" key={focus.id}>
            <Peek card={focus} />
            <div class="stack">
              <h2>
                <Ransom text={focus === drawn ? "You drew" : "In your hand"} />
              </h2>
              {focus.flavour && <bdi class="typed">{focus.flavour}</bdi>}
              {preview.on_theme.includes(focus.id) && <p class="scrawl">Fits the theme!</p>}
              {mine && !must_discard && !tapped && <p>Tap any card in your hand to offer or discard it.</p>}
              {must_discard > 0 && (
                <p>
                  {count(must_discard, "card")} must go.{" "}
                  {!tapped && "What your band needs least is raised. Tap another card to change that."}
                </p>
              )}
            </div>
          </section>
        ) : (
          !(mine && justTraded) && <Spotlight play={play} />
        )}
        <div class="stack">
          {mine && view.phase === "turn" && (
            <Tip id="rockening-turn">
              One member of each card joins your band. Cover the roles, and offer what you can spare.
            </Tip>
          )}
          <Clippings play={play} />
        </div>
      </div>
    </Stage>
  );
}

function Spotlight({ play }: Props) {
  const { phase, active, seat, options } = play.view;
  const others = phase !== "trim" && active !== seat;
  const title = others
    ? `${capital(nameOf(play, active))}’s turn`
    : phase === "trim"
      ? "The cut"
      : "Your turn";
  return (
    <section class="spotlight stack" key={active}>
      <h2 class="banner">{title}</h2>
      {others ? (
        <KnownHand play={play} seat={active} />
      ) : phase === "trim" ? (
        <p>Every hand comes down to {count(options.band_size, "card")}.</p>
      ) : (
        <p>Tap a card in your hand for a closer look.</p>
      )}
    </section>
  );
}
