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
  /** Over the table, where the top bar has its heading. */
  bare?: boolean;
  children?: ComponentChildren;
}

export const costInWords = ({ turn, cost }: Mistake) =>
  `In turn ${turn + 1} you gave up ${percent(cost)} in winning chances`;

export function Decision({ mistake, place, screens, play, bare, children }: Props) {
  const words = (actions: unknown[]) => (play ? moveInWords(screens, actions, play) : "…");
  return (
    <article class="decision" aria-label={`Decision ${place}`} data-band={bare ? "news" : undefined}>
      {!bare && (
        <h3 class="row">
          <span class="rank">{place}</span>
          <span class="cost grow">{costInWords(mistake)}</span>
        </h3>
      )}
      {!bare && mistake.kind_text && <p class="kind">{mistake.kind_text}</p>}
      <dl>
        <dt>You chose</dt>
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
