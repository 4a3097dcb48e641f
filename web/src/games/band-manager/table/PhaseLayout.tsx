import type { ComponentChildren } from "preact";
import { dropSecondTap } from "../../../ui/focus";
import { Roster } from "../cards/Crew";
import { Hand, type HandProps } from "../cards/Hand";
import type { Props } from "../types";
import { TourGrid, type TourGridProps } from "./TourGrid";

interface PhaseLayoutProps extends Props {
  tip?: ComponentChildren;
  /** False where the grid has no part to play yet. */
  shirt?: Omit<TourGridProps, "play"> | false;
  /** False before any card is dealt. */
  hand?: HandProps | false;
  /** False where the phase shows the crew itself. */
  roster?: boolean;
  /** What must stay in sight beside the grid. */
  desk?: ComponentChildren;
  /** A picture for whatever room is left, which the tip then shares. */
  scenery?: ComponentChildren;
  /** A no comes first and the primary button last, so that each keeps its place from step to step. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/**
 * The frame of every phase. On a phone the wings hang from the top and the grid stands on my hand,
 * so either can grow without moving the other's buttons.
 */
export function PhaseLayout({
  play,
  tip,
  shirt,
  hand,
  roster = true,
  desk,
  scenery,
  actions,
  children,
}: PhaseLayoutProps) {
  const seated = play.view.seat !== null;
  return (
    <>
      <div class={shirt === false ? "floor bare" : "floor"} data-phase={play.view.phase}>
        <section class="wings" aria-label="The table" tabindex={0}>
          {children}
          {roster && <Roster play={play} />}
          {scenery ? (
            <div class="spare">
              {seated && tip}
              {scenery}
            </div>
          ) : (
            seated && tip
          )}
        </section>
        {desk && <div class="desk">{desk}</div>}
        {shirt !== false && <TourGrid play={play} {...shirt} />}
      </div>
      {seated && (
        <footer class="pit">
          {hand !== false && <Hand play={play} {...hand} />}
          <div class="action-bar" onClickCapture={dropSecondTap}>
            {actions}
          </div>
        </footer>
      )}
    </>
  );
}
