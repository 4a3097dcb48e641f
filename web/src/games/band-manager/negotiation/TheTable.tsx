import type { Outlook } from "../../../generated/band-manager";
import { count } from "../../../ui/text";
import { namesOf } from "../../screens";
import { AbilityPreview } from "../cards/Crew";
import type { Taps } from "../table/GridSlot";
import { TourGrid } from "../table/TourGrid";
import { slotsInWords } from "../text/terms";
import { isValid, type Props, type TourProps } from "../types";

/** The grid and its figures as the server has them. Nothing of a draft can reach these. */
export function TheTable({ play, tour, taps }: TourProps & { taps?: Taps }) {
  const { outlook } = play.preview;
  return (
    <>
      <TourGrid play={play} offers={Object.values(tour.offers)} taps={taps} />
      {outlook && <Figures play={play} outlook={outlook} label="The tour so far" />}
    </>
  );
}

/** What a grid needs and pays. */
export function Figures({ play, outlook, label }: Props & { outlook: Outlook; label: string }) {
  const { level, missing, unbadged, fan_cards, career_cards, crew } = outlook;
  const badge = play.components.badge_optional ? "a guest’s badge" : `a badge for ${namesOf(play, unbadged)}`;
  return (
    <section class="figures" aria-label={label} data-part="figures">
      {isValid(outlook) ? (
        <b class="valid">A full level {level} tour. </b>
      ) : (
        <b>Needs {missing.length ? slotsInWords(play, missing) : badge}. </b>
      )}
      {(fan_cards + career_cards > 0 || !missing.length) && (
        <span>
          {missing.length ? "So far it pays " : "It pays "}
          <mark class="pays-fan">{count(fan_cards, "fan card")}</mark> and{" "}
          <mark class="pays-career">{count(career_cards, "career card")}</mark>
        </span>
      )}
      {crew.map((effect) => (
        <AbilityPreview key={effect.crew} play={play} effect={effect} />
      ))}
    </section>
  );
}
