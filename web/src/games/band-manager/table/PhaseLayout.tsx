import type { ComponentChildren } from "preact";
import { dropSecondTap } from "../../../ui/focus";
import { Roster } from "../cards/Crew";
import { Hand, type HandProps } from "../cards/Hand";
import type { Props } from "../types";
import { TourGrid, type TourGridProps } from "./TourGrid";

interface PhaseLayoutProps extends Props {
  tip?: ComponentChildren;
  /** False where the grid has no part to play yet. */
  grid?: Omit<TourGridProps, "play"> | false;
  /** False before any card is dealt. */
  hand?: HandProps | false;
  /** False where the phase shows the crew itself. */
  roster?: boolean;
  /** What must stay in sight beside the grid. */
  besideGrid?: ComponentChildren;
  /** A picture for whatever room is left, which the tip then shares. */
  scenery?: ComponentChildren;
  /** The refusing button comes first and the primary one last, so that each keeps its place. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/**
 * The layout of every phase. On a phone the children are anchored to the top and the grid to the hand,
 * so either can grow without moving the other's buttons.
 */
export function PhaseLayout({
  play,
  tip,
  grid,
  hand,
  roster = true,
  besideGrid,
  scenery,
  actions,
  children,
}: PhaseLayoutProps) {
  const seated = play.view.seat !== null;
  return (
    <>
      <div class={grid === false ? "floor bare" : "floor"} data-phase={play.view.phase}>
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
        {besideGrid && <div class="desk">{besideGrid}</div>}
        {grid !== false && <TourGrid play={play} {...grid} />}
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
