import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Card as GameCard } from "../../generated/rockening";
import { classes } from "../../ui/text";
import { Card, RoleMark } from "./Card";
import { Stakes } from "./hooks";
import { news } from "./news";
import { Players } from "./Players";
import type { Play, Props } from "./types";

interface StageProps extends Props {
  /** Above the buttons: my hand, or whatever takes its place. */
  pit?: ComponentChildren;
  actions?: ComponentChildren;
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

/** The frame of every phase: the players, the fanzine's page, my hand, and my buttons. */
export function Stage({ play, pit, actions, children }: StageProps) {
  const { seat, phase, options } = play.view;
  const forKeeps = useContext(Stakes).for_keeps;
  return (
    <>
      <Players play={play} />
      <div class={classes("zine", seat === null && "watched")} data-phase={phase}>
        <header class="masthead">
          <b>{period(play)}</b>
          <span class="grow">
            <bdi class="theme">{options.theme || "Any kind of band"}</bdi>
            {options.band_size < play.components.hand_limit && `, ${options.band_size} at most`}
          </span>
          {forKeeps !== undefined && <b class="stamp">{forKeeps ? "For keeps" : "Practice"}</b>}
        </header>
        <div class="floor">{children}</div>
      </div>
      {seat !== null && (pit || actions) && (
        <footer class="pit">
          {pit}
          <div class="action-bar">{actions}</div>
        </footer>
      )}
    </>
  );
}

interface HandProps extends Props {
  onCard: (card: GameCard) => unknown;
  chosen: string[];
  /** The fights that I would be left with. */
  after?: number;
  /** Buttons beside the meter. */
  children?: ComponentChildren;
}

export function Hand({ play, onCard, chosen, after, children }: HandProps) {
  const { view, preview } = play;
  const fresh = news(play).cards;
  return (
    <>
      <div class="gauges">
        <Meter play={play} after={after ?? preview.fights} />
        {children}
      </div>
      <section class="hand" aria-label="Your hand">
        {view.hand.map((card) => (
          <button
            key={card.id}
            type="button"
            data-card={card.id}
            aria-pressed={chosen.includes(card.id)}
            onClick={() => onCard(card)}
          >
            <Card card={card} />
            <span class="flags">
              {fresh.has(card.id) && <span class="new">New</span>}
              {preview.on_theme.includes(card.id) && <span>Theme</span>}
            </span>
          </button>
        ))}
      </section>
    </>
  );
}

function Meter({ play, after }: Props & { after: number }) {
  const { fights, deadline, roles } = play.preview;
  const racing = play.view.stage === "open";
  const share = (of: number) => ({ width: `${racing ? Math.min(100, (100 * of) / deadline) : 0}%` });
  return (
    <div class="meter grow">
      <p class={classes("fights", racing && fights >= deadline && "reached")}>
        <span style={share(Math.max(fights, after))} />
        <span style={share(Math.min(fights, after))} />
        <b>
          {fights}
          {after !== fights && ` → ${after}`} {racing && `of ${deadline} `}fights
        </b>
      </p>
      <ul class="roles" aria-label="Roles in your hand">
        {roles
          .filter(({ core, covered }) => core || covered)
          .map(({ role, covered, core }) => (
            <li key={role} class={classes(!covered && "missing", !core && "extra")} title={role}>
              <RoleMark of={role} />
              <span>{covered ? role : `no ${role}`}</span>
            </li>
          ))}
      </ul>
    </div>
  );
}
