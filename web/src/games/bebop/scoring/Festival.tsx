import { useState } from "preact/hooks";
import { RovingToolbar } from "../../../ui/controls/RovingToolbar";
import { toast } from "../../../ui/overlays/Toast";
import { classes, count } from "../../../ui/text";
import { Bag, Banner, DieFace, Token } from "../board/pieces";
import { PIECES } from "../flights";
import { recentChanges } from "../recentChanges";
import { LongSheet } from "../text/LongSheet";
import { dieName, type Props, ratingOf } from "../types";
import { BoardInWords } from "./BoardInWords";
import { Standings } from "./Summary";
import { PerInstrument } from "./Tokens";

export function Queue({ play }: Props) {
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
      data-part="ratings"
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
function Banners({ play, onLook }: Props & { onLook: (hex: string) => void }) {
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
            onClick={() =>
              hex ? onLook(hex) : toast(`The ${colour} banner waits for two ${colour} dice to touch.`)
            }
          >
            <Banner colour={colour} />
            <small>{hex ? count(family.length, "die", "dice") : "none"}</small>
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
        Ratings <small>the points that each instrument pays at a stage</small>
      </h3>
      <Track play={play} />
      <h3>
        Queue <small>new dice to take, with {play.view.bag} more in the bag</small>
      </h3>
      <Queue play={play} />
      <h3>
        Banners <small>the largest family of each colour</small>
      </h3>
      <Banners play={play} onLook={onLook} />
    </div>
  );
}

/** A button that opens the ratings, the queue, the banners and the board as text. */
export function FestivalButton({ play, roomy, onLook }: FestivalProps & { roomy: boolean }) {
  const [open, setOpen] = useState(false);
  function look(hex: string) {
    setOpen(false);
    onLook(hex);
  }
  return (
    <>
      <button
        type="button"
        class="button festival-button"
        data-part={roomy ? undefined : "ratings"}
        onClick={() => setOpen(true)}
      >
        {roomy ? (
          <span>
            Festival board <small>all stages and families</small>
          </span>
        ) : (
          <span>
            Stages pay <PerInstrument play={play} figure={(feature) => ratingOf(play, feature)} />{" "}
            <small>tap for queue and banners</small>
          </span>
        )}
      </button>
      {open && (
        <LongSheet title="Festival board" onClose={() => setOpen(false)}>
          <Festival play={play} onLook={look} />
          <Standings play={play} />
          <BoardInWords play={play} onLook={look} />
        </LongSheet>
      )}
    </>
  );
}
