import { useEffect, useRef, useState } from "preact/hooks";
import type { SuperBand } from "../../../generated/rockening";
import { useTune } from "../../../sound";
import { PlayerName } from "../../../table/PlayerName";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { ordinal } from "../../../ui/text";
import { namesOf } from "../../screens";
import { Cards } from "../cards/CardViewer";
import { ListenButton } from "../cards/ListenButton";
import { PhaseLayout } from "../table/PhaseLayout";
import { bandTune } from "../tune";
import { type Props, presentedBands } from "../types";
import { ALOUD, Poster } from "./Poster";

const POSTER_MS = 9000;

interface PitchesProps extends Props {
  bands: SuperBand[];
  place: number;
  onPlace: (place: number) => void;
  onDone: () => void;
}

/** The bands that have been presented, one at a time. */
export function Pitches({ play, bands, place, onPlace, onDone }: PitchesProps) {
  const { view } = play;
  const band = bands[place];
  const [voting, last] = [view.phase === "vote", place >= bands.length - 1];
  const waiting = last && !voting;
  const next = () => (last ? onDone() : onPlace(place + 1));
  useTune(band && bandTune(band));

  const poster = useRef<HTMLDivElement>(null);
  useEffect(() => {
    poster.current?.parentElement?.scrollTo(0, 0);
  }, [place]);

  // For a spectator, such as the TV, each poster has its time and then gives way to the next.
  const [spent, setSpent] = useState<number | null>(null);
  useEffect(() => {
    const timer =
      view.seat === null && play.connection ? setTimeout(() => setSpent(place), POSTER_MS) : undefined;
    return () => {
      clearTimeout(timer);
      setSpent(null);
    };
  }, [place]);
  useEffect(() => {
    if (spent === place && !waiting) next();
  }, [spent, waiting]);

  const moves = {
    left: (
      <Button whyNot={place === 0 && "This is the first band."} onClick={() => onPlace(place - 1)}>
        Back
      </Button>
    ),
    middle: voting && (
      <Button onClick={onDone}>
        Skip <small>to the vote</small>
      </Button>
    ),
    right: (
      <Button
        kind="primary"
        whyNot={waiting && `Waiting for ${namesOf(play, view.actors)} to present.`}
        onClick={next}
      >
        {last && voting ? "To the vote" : "Next band"}{" "}
        <small>
          {place + 1} of {view.contenders.length}
        </small>
      </Button>
    ),
  };
  return (
    <PhaseLayout play={play} moves={moves} browsing>
      <div ref={poster} aria-live="polite">
        {band && <Pitch key={band.seat} play={play} band={band} />}
      </div>
    </PhaseLayout>
  );
}

function Pitch({ play, band }: Props & { band: SuperBand }) {
  return (
    <div class="pitch">
      <Poster play={play} band={band} />
      <div class="stack" aria-live="off">
        <Cards cards={band.parts.map(({ card }) => card)} />
        <ListenButton tune={bandTune(band)}>Hear them again</ListenButton>
      </div>
    </div>
  );
}

/** For a player who is still preparing. Its height is fixed, so that no field moves when a band is shown. */
export function EarlierBands({ play }: Props) {
  const [open, setOpen] = useState(false);
  const { contenders, seat } = play.view;
  const [bands, before] = [presentedBands(play), contenders.indexOf(seat ?? -1)];
  const latest = bands.at(-1);
  if (!before) return null;
  return (
    <>
      <section class="earlier clipping" aria-label="Earlier bands">
        <div class="grow" aria-live="polite">
          {latest ? (
            <>
              <p class="clip">
                <PlayerName play={play} seat={latest.seat} />: <bdi class="band">{latest.name}</bdi>
              </p>
              <p class="typed" dir="auto">
                {latest.pitch || ALOUD}
              </p>
            </>
          ) : (
            <p>
              You present {ordinal(before + 1)}. The earlier pitches will show here, so that you can answer
              them.
            </p>
          )}
        </div>
        <Button whyNot={!latest && "No band has been presented yet."} onClick={() => setOpen(true)}>
          Read{" "}
          <small>
            {bands.length} of {before}
          </small>
        </Button>
      </section>
      {open && (
        <Sheet title="The bands so far" onClose={() => setOpen(false)}>
          {bands.map((band) => (
            <div key={band.seat} class="stack">
              <Poster play={play} band={band} />
              <ListenButton tune={bandTune(band)}>Hear them</ListenButton>
            </div>
          ))}
        </Sheet>
      )}
    </>
  );
}
