import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { dropSecondTap } from "../../../ui/focus";
import { Sheet } from "../../../ui/overlays/Sheet";
import { classes } from "../../../ui/text";
import { Stakes } from "../hooks";
import { ThemeHeading, ThemeInFull } from "../theme/ThemeHeading";
import { type Play, type Props, stepOf } from "../types";

const SLOTS = ["left", "middle", "right"] as const;

export type Slot = (typeof SLOTS)[number];

/**
 * The three places for buttons, which never move. What gives something up goes on the left, and what
 * carries the game on goes on the right, so the two are never side by side.
 */
export type Moves = Partial<Record<Slot, ComponentChildren>>;

interface PhaseLayoutProps extends Props {
  /** Above the buttons: my hand, or whatever takes its place. */
  handArea?: ComponentChildren;
  moves?: Moves;
  /** The button that the coach would press. */
  suggested?: Slot | false;
  /** Whether the buttons only turn pages, so that quick taps all count. */
  browsing?: boolean;
  children: ComponentChildren;
}

function period({ view, preview }: Play): string {
  if (view.playoffs) return `Playoff ${view.playoffs}`;
  if (view.stage === "open") return `Round ${preview.round}`;
  const names: Record<string, string> = {
    trim: "The cut",
    line_up: "Line-ups",
    vote: "The vote",
    over: "The bands",
  };
  return names[view.phase] ?? "Last round";
}

/** The frame of every phase: the fanzine's page, my hand, and my buttons. */
export function PhaseLayout({ play, handArea, moves, suggested, browsing, children }: PhaseLayoutProps) {
  const { seat, phase, stage, options } = play.view;
  const forKeeps = useContext(Stakes).for_keeps;
  const [themeOpen, setThemeOpen] = useState(false);
  const urgent = stage !== "open" && ["turn", "auction", "discard"].includes(phase);
  return (
    <div class="desk">
      <div
        class={classes("zine", seat === null && "watched", play.seats.length > 4 && "crowded")}
        data-phase={phase}
      >
        <header class={classes("masthead", urgent && "urgent")}>
          <b>{period(play)}</b>
          <ThemeHeading play={play} onOpen={() => setThemeOpen(true)} />
          {options.band_size < play.components.hand_limit && <b>{options.band_size} at most</b>}
          {forKeeps !== undefined && <b class="stamp">{forKeeps ? "For keeps" : "Practice"}</b>}
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no button */}
        <section key={stepOf(play)} class="floor" aria-label="The table" tabIndex={0}>
          {children}
        </section>
      </div>
      {themeOpen && (
        <Sheet title="The theme" onClose={() => setThemeOpen(false)}>
          <ThemeInFull play={play} />
        </Sheet>
      )}
      {(seat !== null || browsing) && (handArea || moves) && (
        <footer class="pit" style={{ "--held": play.view.hand.length }}>
          {handArea}
          {moves && (
            <div class="moves" onClickCapture={browsing ? undefined : dropSecondTap}>
              {SLOTS.map((slot) => (
                <div key={slot} data-suggested={slot === suggested || undefined}>
                  {moves[slot]}
                </div>
              ))}
            </div>
          )}
        </footer>
      )}
    </div>
  );
}
