import { CardFace, cardLabel } from "../cards/Card";
import { cardOf, type Props } from "../types";

/** Cards side by side. Those that are `gone` leave their places empty. */
export function Cards({ play, cards, gone = [] }: Props & { cards: string[]; gone?: string[] }) {
  return cards.map((id) =>
    gone.includes(id) ? (
      <span key={`${id} gone`} class="card gone" />
    ) : (
      <span key={id} class="card" role="img" aria-label={cardLabel(cardOf(play, id))}>
        <CardFace card={cardOf(play, id)} piece={id} />
      </span>
    ),
  );
}
