import { useContext } from "preact/hooks";
import { Icon } from "../../../ui/graphics/Icon";
import { classes, count } from "../../../ui/text";
import { CardViewerContext } from "../cards/CardViewer";
import { needs } from "../text/band";
import type { Play, Props } from "../types";

function progress({ view, preview, components }: Play, fights: number, changed: boolean): string {
  const best = !changed && view.hand.length > components.hand_limit;
  const have = changed ? "would have" : "have";
  const who = best ? `best ${components.hand_limit} cards ` : "";
  return fights >= preview.deadline
    ? `${best ? "Your" : "You"} ${who}${have} ${fights} fights: enough for Deadline`
    : `Deadline needs ${preview.deadline} fights: ${best ? "your" : "you"} ${who}${have} ${fights}`;
}

/** How near I am to Deadline, and what my band needs. `after` is the fights that a discard would leave. */
export function Goal({ play, after }: Props & { after?: number }) {
  const { view, preview } = play;
  const look = useContext(CardViewerContext);
  const fights = after ?? preview.best_fights;
  return (
    <button type="button" class="goal" aria-haspopup="dialog" onClick={() => look({ goal: true })}>
      <span class="unseen">Your hand: </span>
      {view.stage === "open" ? (
        <span class={classes("fights", fights >= preview.deadline && "reached")} data-part="fights">
          <i style={{ scale: `${Math.min(1, fights / preview.deadline)} 1` }} />
          <b>{progress(play, fights, after !== undefined)}</b>
        </span>
      ) : (
        <span>You hold {count(view.hand.length, "card")}. Each gives your band one member.</span>
      )}{" "}
      <span class="needs clip" data-part="roles">
        {needs(play)}
      </span>
      <Icon name="forward" />
    </button>
  );
}
