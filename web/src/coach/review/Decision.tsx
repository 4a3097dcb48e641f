import type { ComponentChildren } from "preact";
import type { Play, Screens, Shapes } from "../../games/screens";
import type { Mistake } from "../../generated/coach";
import { moveInWords, percent } from "../text";

interface Props {
  mistake: Mistake;
  place: number;
  screens: Screens<Shapes>;
  /** The table as it then was, once it has been fetched. */
  play: Play<Shapes> | undefined;
  children?: ComponentChildren;
}

export function Decision({ mistake, place, screens, play, children }: Props) {
  const words = (actions: unknown[]) => (play ? moveInWords(screens, actions, play) : "…");
  return (
    <article class="decision" aria-label={`Decision ${place}`}>
      <h3 class="row">
        <span class="rank">{place}</span>
        <span class="grow">Turn {mistake.turn + 1}</span>
        <span class="cost">−{percent(mistake.cost)} chance</span>
      </h3>
      <dl>
        <dt>You</dt>
        <dd>{words(mistake.played)}</dd>
        <dt>Better</dt>
        <dd>
          <b>{words(mistake.better)}</b>
        </dd>
      </dl>
      <p>{mistake.reason}</p>
      {children}
    </article>
  );
}
