import type { Outlook as Figures } from "../../../generated/band-manager";
import { SeatBadge } from "../../../table/PlayerName";
import { Icon } from "../../../ui/graphics/Icon";
import { classes, count } from "../../../ui/text";
import { namesOf } from "../../screens";
import { SuitIcon } from "../cards/Card";
import { AbilityPreview } from "../cards/Crew";
import { type Props, slotOf } from "../types";

export function PickOrder({ play, order }: Props & { order: number[] }) {
  const mine = order.filter((seat) => seat === play.view.seat).length;
  return (
    <p class="row order">
      <span class="muted">Picks</span>
      <span
        class={classes("grow", order.length > 12 && "long")}
        role="img"
        aria-label={`Pick order: ${namesOf(play, order)}`}
      >
        {order.map((seat, place) => (
          <SeatBadge key={place} play={play} seat={seat} />
        ))}
        {order.length === 0 && <span class="muted">none yet</span>}
      </span>
      {play.view.seat !== null && <b>You get {mine}</b>}
    </p>
  );
}

/** What the grid pays and lacks, and who picks when. `supposing` says whose terms are counted in. */
export function TourPreview({ play, figures, supposing }: Props & { figures: Figures; supposing?: string }) {
  const { level, missing, unbadged, fan_cards, career_cards, order, crew } = figures;
  return (
    <section class={classes("panel outlook", supposing && "supposed")} aria-label="The tour so far">
      <p class="row pays">
        <span class="grow clip">{supposing ?? `Level ${level} pays`}</span>
        <b class="pays-fan">
          <SuitIcon kind="fan" /> {count(fan_cards, "fan card")}
        </b>
        <b class="pays-career">
          <SuitIcon kind="career" /> {career_cards} career
        </b>
      </p>
      <p class={classes("lacks", missing.length + crew.length > 4 && "many")}>
        {missing.length + unbadged.length === 0 ? (
          <b class="valid">
            <Icon name="check" /> A valid tour
          </b>
        ) : (
          <span class="muted">Lacks </span>
        )}
        {missing.map((id) => (
          <span key={id} class={`gap ${slotOf(play, id).column}`}>
            <SuitIcon kind={slotOf(play, id).column} />
            <span>{slotOf(play, id).column}</span> {level > 1 && `L${slotOf(play, id).level}`}
          </span>
        ))}
        {unbadged.length > 0 && (
          <span class="gap">
            {play.components.badge_optional ? "a guest’s badge" : `a badge for ${namesOf(play, unbadged)}`}
          </span>
        )}
        {crew.map((effect) => (
          <AbilityPreview key={effect.crew} play={play} effect={effect} />
        ))}
      </p>
      <PickOrder play={play} order={order} />
    </section>
  );
}
