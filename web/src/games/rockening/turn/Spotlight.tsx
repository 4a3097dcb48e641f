import type { Card } from "../../../generated/rockening";
import { capitalise } from "../../../ui/text";
import { nameOf } from "../../screens";
import { CardThumbnail, KnownHand } from "../cards/CardViewer";
import { CutOutHeadline } from "../table/parts";
import { notesOn } from "../text/band";
import { situation } from "../text/prompt";
import { lastEvent, type Props } from "../types";

/** Where there is room beside my hand: the card that I have picked or drawn, or else whose turn it is. */
export function Spotlight({ play, card }: Props & { card?: Card }) {
  const { phase, active, seat, offered, trade_only, hand } = play.view;
  const others = phase !== "trim" && active !== seat;
  const begun = !others && phase === "turn" && !trade_only && !offered.length;
  const drew = lastEvent(play, "drew");
  const drawn = begun && drew?.seq === lastEvent(play, "turn_began")?.seq ? drew?.card?.id : undefined;
  const shown = card ?? hand.find(({ id }) => id === drawn);
  const line = <p class="situation">{situation(play)}</p>;
  if (shown) {
    return (
      <section class="focus" key={shown.id}>
        <CardThumbnail card={shown} />
        <div class="stack">
          <h2>
            <CutOutHeadline text={card ? "You picked" : "You drew"} />
          </h2>
          {notesOn(play, shown).map((note) => (
            <p key={note} class="scrawl">
              {note}
            </p>
          ))}
          {line}
        </div>
      </section>
    );
  }
  return (
    <section class="spotlight stack" key={active}>
      <h2 class="banner clip">
        {others ? `${capitalise(nameOf(play, active))}’s turn` : phase === "trim" ? "The cut" : "Your turn"}
      </h2>
      {line}
      {others && (
        <div data-place={`hand-${active}`}>
          <KnownHand play={play} seat={active} />
        </div>
      )}
    </section>
  );
}
