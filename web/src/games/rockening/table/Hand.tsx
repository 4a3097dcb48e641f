import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Card as GameCard } from "../../../generated/rockening";
import { RovingToolbar } from "../../../ui/controls/RovingToolbar";
import { classes, count } from "../../../ui/text";
import { Card, RoleMark } from "../cards/Card";
import { CardViewerContext } from "../cards/CardViewer";
import { suggestedCards } from "../hint";
import { recentChanges } from "../recentChanges";
import type { Props } from "../types";

interface HandProps extends Props {
  /** Without it, a tap opens the card at full size. */
  onCard?: (card: GameCard) => unknown;
  chosen: string[];
  /** What is happening to the chosen cards, in a word. */
  fate?: string | false;
  /** The fights that I would be left with. */
  after?: number;
  /** Buttons beside the meter. */
  children?: ComponentChildren;
}

export function Hand({ play, onCard, chosen, fate, after, children }: HandProps) {
  const { view, preview } = play;
  const look = useContext(CardViewerContext);
  const fresh = recentChanges(play).cards;
  const suggested = suggestedCards(play);
  return (
    <>
      <div class="gauges">
        <button
          type="button"
          class="pile"
          data-place="deck"
          aria-label={`Your deck: ${count(view.deck.length, "card")}`}
          onClick={() => look({ seats: [view.seat ?? 0] })}
        >
          <b>{view.deck.length}</b>
        </button>
        <Meter play={play} after={after ?? preview.fights} />
        {children}
      </div>
      <RovingToolbar class="hand" label="Your hand">
        {view.hand.map((card) => (
          <button
            key={card.id}
            type="button"
            data-card={card.id}
            data-suggested={suggested.includes(card.id) || undefined}
            aria-pressed={onCard && chosen.includes(card.id)}
            class={classes(chosen.includes(card.id) && "raised")}
            onClick={() => (onCard ? onCard(card) : look({ card }))}
            onContextMenu={(event) => {
              event.preventDefault();
              look({ card });
            }}
          >
            <Card card={card} piece={card.id} />
            <span class="flags">
              {fresh.has(card.id) && <span class="new">New</span>}
              {preview.on_theme.includes(card.id) && <span>Theme</span>}
              {view.phase === "turn" && view.offered.includes(card.id) && <span>Offered</span>}
              {fate && chosen.includes(card.id) && <span class="fate">{fate}</span>}
            </span>
          </button>
        ))}
      </RovingToolbar>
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
              <bdi>{covered ? role : `no ${role}`}</bdi>
            </li>
          ))}
      </ul>
    </div>
  );
}
