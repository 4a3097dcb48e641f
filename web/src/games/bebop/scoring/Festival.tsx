import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { RovingToolbar } from "../../../ui/controls/RovingToolbar";
import { Sheet } from "../../../ui/overlays/Sheet";
import { toast } from "../../../ui/overlays/Toast";
import { classes, count } from "../../../ui/text";
import { BoardInWords } from "../board/BoardInWords";
import { Bag, Banner, DieFace, Token } from "../board/pieces";
import { PIECES } from "../flights";
import { recentChanges } from "../recentChanges";
import { dieName, type Props, ratingOf } from "../types";
import { Standings } from "./Summary";

function Queue({ play }: Props) {
  const { queued } = recentChanges(play);
  return (
    <span class="queue">
      {play.view.queue.map((die, place) => (
        <DieFace
          key={`${place} ${dieName(die)}`}
          die={die}
          piece={PIECES.queued(die)}
          fresh={queued.has(dieName(die))}
        />
      ))}
      {play.view.queue.length === 0 && <span class="muted">empty</span>}
      <Bag />
    </span>
  );
}

function Track({ play }: Props) {
  const { features, rating_track } = play.components;
  return (
    <div
      class="track"
      role="img"
      aria-label={features.map((each) => `${each} pays ${ratingOf(play, each)}`).join(", ")}
    >
      {rating_track.map((rating, place) => {
        const here = features.filter((feature) => play.view.markers[feature] === place);
        return (
          <span key={place} class={classes(here.length > 0 && "held")}>
            <b>{rating}</b>
            {here.map((feature) => (
              <span key={feature} data-piece={`marker ${feature}`}>
                <Token feature={feature} />
              </span>
            ))}
          </span>
        );
      })}
    </div>
  );
}

/** The size of each colour's banner family. A tap outlines it. */
export function Banners({ play, onLook }: Props & { onLook: (hex: string) => void }) {
  return (
    <RovingToolbar class="banners" label="Banners">
      {play.components.colours.map((colour) => {
        const family = play.view.banners[colour] ?? [];
        const [hex] = family;
        return (
          <button
            key={colour}
            type="button"
            class={classes(!hex && "unwon")}
            aria-label={`The ${colour} banner: ${hex ? `a family of ${family.length}` : "no family yet"}`}
            onClick={() =>
              hex ? onLook(hex) : toast(`The ${colour} banner waits for two ${colour} dice to touch.`)
            }
          >
            <Banner colour={colour} />
            {family.length || "–"}
          </button>
        );
      })}
    </RovingToolbar>
  );
}

interface FestivalProps extends Props {
  onLook: (hex: string) => void;
}

/** The shared components: the ratings, the queue and the banners. */
export function Festival({ play, onLook }: FestivalProps) {
  return (
    <div class="programme festival">
      <h3>
        Ratings <small>what a token pays</small>
      </h3>
      <Track play={play} />
      <h3>
        Queue <small>{count(play.view.bag, "die", "dice")} in the bag</small>
      </h3>
      <Queue play={play} />
      <h3>
        Banners <small>largest families</small>
      </h3>
      <Banners play={play} onLook={onLook} />
    </div>
  );
}

/** The ratings and the queue in a line, for a phone. */
export function FestivalStrip({ play }: Props) {
  return (
    <div class="strip">
      <p>
        <small>Ratings</small>
        <span class="ratings">
          {play.components.features.map((feature) => (
            <b key={feature}>
              <Token feature={feature} />
              {ratingOf(play, feature)}
            </b>
          ))}
        </span>
      </p>
      <p>
        <small>Queue · {play.view.bag} in the bag</small>
        <Queue play={play} />
      </p>
    </div>
  );
}

/** A button that opens the ratings, the queue, the banners and the board as text. */
export function Programme({ play, onLook }: FestivalProps) {
  const [open, setOpen] = useState(false);
  function look(hex: string) {
    setOpen(false);
    onLook(hex);
  }
  return (
    <>
      <Button
        class="index"
        label="Festival board: ratings, queue, scores, stages and families"
        onClick={() => setOpen(true)}
      >
        <svg class="icon drawn" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 6h.1M4 12h.1M4 18h.1M9 6h11M9 12h11M9 18h11" />
        </svg>
      </Button>
      {open && (
        <Sheet title="Festival board" onClose={() => setOpen(false)}>
          <Festival play={play} onLook={look} />
          <Standings play={play} />
          <BoardInWords play={play} onLook={look} />
        </Sheet>
      )}
    </>
  );
}
