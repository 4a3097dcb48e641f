import { useState } from "preact/hooks";
import { GameArt } from "../../games/GameTitle";
import { gameEntry } from "../../games/registry";
import type { GameInfo } from "../../generated/api";
import { useAsync } from "../../net/useAsync";
import { Button, Link } from "../../ui/controls/Button";
import { Sheet } from "../../ui/overlays/Sheet";

/** A game in a minute, for somebody who is waiting for it. */
export function LearnButton({ game }: { game: GameInfo }) {
  const [open, setOpen] = useState(false);
  const { value: steps } = useAsync(async () => gameEntry(game.name).primer?.(), game.name);
  if (!gameEntry(game.name).primer && !game.how_to_play) return null;
  return (
    <>
      <Button icon="learn" onClick={() => setOpen(true)}>
        New to it? Learn it in a minute
      </Button>
      {open && (
        <Sheet title="The game in a minute" class="primer" onClose={() => setOpen(false)}>
          <GameArt game={game} />
          {steps ? (
            <ol>
              {steps.map(([title, text]) => (
                <li key={title}>
                  <b>{title}</b> {text}
                </li>
              ))}
            </ol>
          ) : (
            <p>{game.how_to_play}</p>
          )}
          {game.has_lessons && (
            <>
              <Link kind="primary" href={`#/learn/${game.name}`}>
                Try it in a lesson
              </Link>
              <p class="small muted">You will be called when your table is ready.</p>
            </>
          )}
        </Sheet>
      )}
    </>
  );
}
