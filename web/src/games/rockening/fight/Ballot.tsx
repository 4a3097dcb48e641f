import { useEffect, useRef, useState } from "preact/hooks";
import type { SuperBand } from "../../../generated/rockening";
import { useTune } from "../../../sound";
import { playedByBot } from "../../../table/playedByBot";
import { Button } from "../../../ui/controls/Button";
import { useFocusKept } from "../../../ui/focus";
import { classes } from "../../../ui/text";
import { legal } from "../../screens";
import { Cards } from "../cards/CardViewer";
import { ListenButton } from "../cards/ListenButton";
import { suggests } from "../hint";
import { useShowOnce } from "../hooks";
import { PhaseLayout } from "../table/PhaseLayout";
import { bandTune } from "../tune";
import { canAct, lastEvent, NOT_PLAYING, type Props } from "../types";
import { Poster } from "./Poster";
import { Tally } from "./Tally";

const POSTER_MS = 9000;

/** The bands one by one, then the secret ballot. */
export function Ballot({ play }: Props) {
  const { view } = play;
  const bands = view.bands.filter(({ seat }) => view.contenders.includes(seat));
  const [showing, setShowing] = useShowOnce(play, `bands ${lastEvent(play, "band_shown")?.seq}`);
  const [choice, setChoice] = useState<number | null>(null);
  const [reason, setReason] = useState("");
  useFocusKept(".tick:not([aria-disabled])", ".moves > :last-child > button");
  const advised = suggests(play, "vote")?.seat;
  if (showing && advised === undefined)
    return <Pitches play={play} bands={bands} onDone={() => setShowing(false)} />;

  const allowed = legal(view, "vote").map(({ seat }) => seat);
  const picked = view.vote?.choice ?? choice ?? (allowed.length === 1 ? allowed[0] : undefined);
  const band = bands.find(({ seat }) => seat === picked);
  const tie = view.ballot === "runoff" && view.results.at(-1);
  return (
    <PhaseLayout
      play={play}
      handArea={
        canAct(play) && (
          <input
            type="text"
            dir="auto"
            aria-label="Why this band?"
            placeholder="Say why, if you like"
            maxLength={play.components.limits.reason}
            value={reason}
            onInput={(event) => setReason(event.currentTarget.value)}
          />
        )
      }
      suggested={advised !== undefined && "right"}
      moves={{
        left: (
          <Button onClick={() => setShowing(true)}>
            See <small>the pitches</small>
          </Button>
        ),
        right: (
          <Button
            kind="primary"
            whyNot={
              view.vote
                ? "Your vote stays secret until all are in."
                : !canAct(play)
                  ? NOT_PLAYING
                  : !band && "Choose a band first."
            }
            onClick={() => band && play.send({ type: "vote", seat: band.seat, text: reason })}
          >
            {view.vote ? "Vote sealed" : "Cast my vote"} <small class="clip">{band?.name}</small>
          </Button>
        ),
      }}
    >
      {tie && (
        <details class="clipping">
          <summary>The first vote tied. See the count</summary>
          <Tally play={play} result={tie} reasons />
        </details>
      )}
      <ul class="ballot" aria-label="Ballot">
        {bands
          .toSorted((a, b) => Number(a.seat === view.seat) - Number(b.seat === view.seat))
          .map((it) => (
            <li
              key={it.seat}
              class={classes(it === band && "picked")}
              data-seat={it.seat}
              data-suggested={it.seat === advised || undefined}
            >
              <Poster play={play} band={it} />
              {canAct(play) && (
                <Button
                  class="tick"
                  label={`Choose ${it.name}`}
                  pressed={it === band}
                  whyNot={it.seat === view.seat && "You cannot vote for your own band."}
                  onClick={() => setChoice(it.seat)}
                />
              )}
            </li>
          ))}
      </ul>
      <JudgedBy play={play} />
    </PhaseLayout>
  );
}

function Pitches({ play, bands, onDone }: Props & { bands: SuperBand[]; onDone: () => void }) {
  const [place, setPlace] = useState(0);
  const band = bands[place];
  const last = place >= bands.length - 1;
  const next = () => (last ? onDone() : setPlace(place + 1));
  useTune(band && bandTune(band));

  const poster = useRef<HTMLDivElement>(null);
  useEffect(() => {
    poster.current?.parentElement?.scrollTo(0, 0);
  }, [place]);

  // For a spectator, such as the TV, the posters advance on a timer.
  useEffect(() => {
    const timer = play.view.seat === null ? setTimeout(next, POSTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [place]);

  const moves = {
    left: (
      <Button whyNot={place === 0 && "This is the first band."} onClick={() => setPlace(place - 1)}>
        Back
      </Button>
    ),
    middle: (
      <Button onClick={onDone}>
        Skip <small>to the vote</small>
      </Button>
    ),
    right: (
      <Button kind="primary" onClick={next}>
        {last ? "To the vote" : "Next band"}{" "}
        <small>
          {place + 1} of {bands.length} seen
        </small>
      </Button>
    ),
  };
  return (
    <PhaseLayout play={play} moves={moves} browsing>
      <div ref={poster} aria-live="polite">
        {band && (
          <div class="pitch" key={band.seat}>
            <Poster play={play} band={band} />
            <div class="stack" aria-live="off">
              <Cards cards={band.parts.map(({ card }) => card)} />
              <ListenButton tune={bandTune(band)}>Hear them again</ListenButton>
            </div>
          </div>
        )}
      </div>
    </PhaseLayout>
  );
}

export function JudgedBy({ play }: Props) {
  return !play.seats.some(playedByBot) ? null : (
    <details class="clipping">
      <summary>What the bots judge by</summary>
      {play.preview.judged_by.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </details>
  );
}
