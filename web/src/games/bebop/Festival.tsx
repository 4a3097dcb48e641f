import { useState } from "preact/hooks";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/Toast";
import { classes, count } from "../../ui/text";
import { news } from "./news";
import { Banner, DieFace, Token } from "./pieces";
import { Standings } from "./Summary";
import { dieName, type Props, ratingOf } from "./types";

function Queue({ play }: Props) {
  const { queued } = news(play);
  return (
    <span class="queue">
      {play.view.queue.map((die, place) => (
        <DieFace key={`${place} ${dieName(die)}`} die={die} fresh={queued.has(dieName(die))} />
      ))}
      {play.view.queue.length === 0 && <span class="muted">empty</span>}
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
              <Token key={feature} feature={feature} />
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
    <div class="banners">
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
    </div>
  );
}

/** What belongs to nobody: ratings, the queue and the banners. A phone gets one line, which opens the rest. */
export function Festival({ play, onLook }: Props & { onLook: (hex: string) => void }) {
  const [open, setOpen] = useState(false);
  const { view, components } = play;
  const whole = (
    <>
      <h3>Ratings</h3>
      <Track play={play} />
      <h3>
        Queue <small>{count(view.bag, "die", "dice")} in the bag</small>
      </h3>
      <Queue play={play} />
      <h3>
        Banners <small>largest families</small>
      </h3>
      <Banners
        play={play}
        onLook={(hex) => {
          setOpen(false);
          onLook(hex);
        }}
      />
    </>
  );
  return (
    <>
      <button type="button" class="strip" onClick={() => setOpen(true)}>
        <span class="unseen">Festival board: </span>
        <span>
          <small>Ratings</small>
          <span class="ratings">
            {components.features.map((feature) => (
              <b key={feature}>
                <Token feature={feature} />
                {ratingOf(play, feature)}
              </b>
            ))}
          </span>
        </span>
        <span>
          <small>Queue · {view.bag} in the bag</small>
          <Queue play={play} />
        </span>
        <b aria-hidden="true">›</b>
      </button>
      <section class="festival programme" aria-label="Festival board">
        {whole}
      </section>
      {open && (
        <Sheet title="Festival board" onClose={() => setOpen(false)}>
          <div class="programme">{whole}</div>
          <Standings play={play} />
        </Sheet>
      )}
    </>
  );
}
