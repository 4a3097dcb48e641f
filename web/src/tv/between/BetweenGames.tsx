import "./between.css";
import type { ComponentChildren } from "preact";
import { GameArt, shortTitle } from "../../games/GameTitle";
import { gameEntry } from "../../games/registry";
import type { GameInfo, TableState } from "../../generated/api";
import { isolated } from "../../ui/text";
import { Fit } from "../Fit";
import { JoinPanel, type WayIn } from "../Join";

interface Props {
  title: string;
  next: Pick<TableState, "game" | "options" | "edition">;
  games: GameInfo[];
  wayIn: WayIn;
  children: ComponentChildren;
}

/** The way in and the next game, around whatever else there is to say. */
export function BetweenGames({ title, next, games, wayIn, children }: Props) {
  const game = games.find(({ name }) => name === next.game);
  const { billing } = gameEntry(next.game);
  const details = [billing?.(next.options), next.edition && `Edition: ${isolated(next.edition)}`];
  return (
    <div class="tv-between">
      <div class="tv-door">
        <Fit most={64}>
          <h1 dir="auto">{title}</h1>
        </Fit>
        <JoinPanel {...wayIn} />
      </div>
      {game && (
        <section key={game.name} class="tv-next" aria-label="Up next">
          <GameArt game={game} />
          <h2 class="clip">
            <small>Up next</small> {shortTitle(game)}
          </h2>
          <Fit most={34}>{details.filter(Boolean).join(" · ") || game.blurb}</Fit>
        </section>
      )}
      {children}
    </div>
  );
}
