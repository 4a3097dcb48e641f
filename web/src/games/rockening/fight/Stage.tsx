import "./stage.css";
import { useState } from "preact/hooks";
import type { SuperBand } from "../../../generated/rockening";
import { PlayerName } from "../../../table/PlayerName";
import { playedByBot } from "../../../table/playedByBot";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { toastError } from "../../../ui/overlays/Toast";
import { ordinal } from "../../../ui/text";
import { isWaitedFor, nameOf, namesOf } from "../../screens";
import { ListenButton } from "../cards/ListenButton";
import { type Moves, PhaseLayout, type Slot } from "../table/PhaseLayout";
import { CutOutHeadline } from "../table/parts";
import { bandTune } from "../tune";
import type { Play, Props } from "../types";
import { ALOUD, BandInFull, Photo, Poster } from "./Poster";
import type { Show } from "./useShow";

type ShowProps = Props & { show: Show };

interface StageProps extends ShowProps {
  /** My band, while it is yet to be shown. */
  mine?: SuperBand;
  moves: Moves;
  suggested?: Slot | false;
}

/** Who follows the band on stage, and when I am on. */
function comingUp(play: Play, { place }: Show): string {
  const { contenders, seat, rules, actors, phase } = play.view;
  if (rules === 1 && phase === "line_up")
    return `The bands are shown when all are in. Waiting for ${namesOf(play, actors)}.`;
  const [next, mine] = [contenders[place + 1], contenders.indexOf(seat ?? -1)];
  if (next === undefined) return "The vote is next.";
  if (next === seat) return "You are on as soon as you present.";
  const myPlace = mine > place ? ` You are on ${ordinal(mine + 1)}.` : "";
  return `${place < 0 ? "First up" : "Next"}: ${nameOf(play, next)}.${myPlace}`;
}

/** The band that the whole table is looking at. */
export function Stage({ play, show, mine, moves, suggested }: StageProps) {
  const { view } = play;
  const [browsing, setBrowsing] = useState(false);
  // On my turn, the band before mine still has its time.
  const band = mine && isWaitedFor(view) && show.spent ? undefined : show.band;
  return (
    <PhaseLayout play={play} moves={moves} suggested={suggested}>
      <div class="stage" data-part="stage">
        <header class="row">
          <p class="grow">
            {band && (
              <b>
                Band {show.place + 1} of {view.contenders.length}.{" "}
              </b>
            )}
            {comingUp(play, show)}
          </p>
          {show.band && (
            <Button onClick={() => setBrowsing(true)}>
              All <span class="unseen">bands </span>so far
            </Button>
          )}
        </header>
        <div aria-live="polite">{band && <Poster key={band.seat} play={play} band={band} />}</div>
        {!band && mine && <Poster play={play} band={mine} draft />}
        {!band && !mine && (
          <h2 class="interval">
            <CutOutHeadline text="Sound check" />
          </h2>
        )}
      </div>
      {browsing && (
        <Sheet title="The bands so far" onClose={() => setBrowsing(false)}>
          {show.bands.map((it) => (
            <BandInFull key={it.seat} play={play} band={it} />
          ))}
        </Sheet>
      )}
    </PhaseLayout>
  );
}

/** For somebody who is alone with bots, and so hurries nobody else. Others can hear the band again. */
export function SkipAhead({ play, show }: ShowProps) {
  const { view, seats, connection } = play;
  const alone = seats.every((seat, number) => playedByBot(seat) !== (number === view.seat));
  if (!alone || !connection)
    return show.band ? <ListenButton tune={bandTune(show.band)}>Hear them again</ListenButton> : null;
  const toMyTurn = view.legal.length > 0;
  return (
    <Button
      kind="primary"
      whyNot={connection.table?.paused && "The game is paused."}
      onClick={() => {
        if (!toMyTurn) show.goTo(view.contenders.length);
        connection.call("POST", "/skip").catch(toastError);
      }}
    >
      Skip to {toMyTurn ? "my turn" : "the vote"}
    </Button>
  );
}

/** The stage in small, for somebody who is still preparing. Its height is fixed, so that no field moves. */
export function OnStage({ play, show, onWatch }: ShowProps & { onWatch: () => void }) {
  const { contenders, seat, rules } = play.view;
  const [{ band }, before] = [show, contenders.indexOf(seat ?? -1)];
  if (rules === 1 || !before) return null;
  return (
    <section class="on-stage" aria-label="On stage" aria-live="polite" data-part="stage">
      {band ? (
        <button key={band.seat} type="button" onClick={onWatch}>
          <Photo band={band} />
          <span class="grow">
            <span class="row">
              <PlayerName play={play} seat={band.seat} /> presents
            </span>{" "}
            <bdi class="band clip">{band.name}</bdi> <bdi class="typed clip">{band.pitch || ALOUD}</bdi>
          </span>{" "}
          <b class="change">Watch</b>
        </button>
      ) : (
        <p>
          You present {ordinal(before + 1)}. Earlier bands come up here, so that your pitch can answer them.
        </p>
      )}
    </section>
  );
}
