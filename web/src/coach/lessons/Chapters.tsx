import { useState } from "preact/hooks";
import { GameTitle } from "../../games/GameTitle";
import type { GameInfo } from "../../generated/api";
import type { ChapterInfo } from "../../generated/coach";
import { playWithTheCoach } from "../../home/startGame";
import { WayBack } from "../../room/entering/Calls";
import { Button, Link } from "../../ui/controls/Button";
import { Icon } from "../../ui/graphics/Icon";
import { useTapGuard } from "../../ui/hooks/useTapGuard";
import { toastError } from "../../ui/overlays/Toast";
import { classes } from "../../ui/text";
import { keepPlace, savedPlace, useFinished } from "./progress";

/** A game's chapters, and what to do next. Each chapter ends here. */
export function Chapters({ game, chapters }: { game: GameInfo; chapters: ChapterInfo[] }) {
  const finished = useFinished();
  const [busy, setBusy] = useState(false);
  const id = ({ name }: ChapterInfo) => `${game.name}/${name}`;
  const left = chapters.filter((chapter) => !finished.includes(id(chapter)));
  const begun = chapters.find((chapter) => id(chapter) === savedPlace()?.chapter);
  const next = begun ?? left[0];
  const knowsBasics = !left.some(({ basic }) => basic);

  async function coached() {
    if (busy) return;
    setBusy(true);
    await playWithTheCoach(game).catch(toastError);
    setBusy(false);
  }
  const list = (basic: boolean) => (
    <ol>
      {chapters
        .filter((chapter) => chapter.basic === basic)
        .map((chapter) => (
          <li key={chapter.name}>
            <a href={`#/learn/${id(chapter)}`} class="row" onClick={() => keepPlace(null)}>
              <span class={classes("tick", !left.includes(chapter) && "done")}>
                <Icon name={left.includes(chapter) ? "play" : "check"} />
              </span>
              <span class="grow">
                <b>{chapter.title}</b>
                {!left.includes(chapter) && <span class="unseen">, finished</span>}
                <small>{chapter.about}</small>
              </span>
            </a>
          </li>
        ))}
    </ol>
  );
  return (
    <div class="game-room before-start" data-room={game.name}>
      <main class={classes("page chapters stack", useTapGuard())}>
        <header class="row">
          <WayBack />
          <h1 class="grow">
            <span class="unseen">Learn to play </span>
            <GameTitle game={game} />
          </h1>
        </header>
        <section class="panel stack">
          <h2 class="tape">The basics</h2>
          <p>
            {knowsBasics
              ? "You know enough to start. In your first game, the coach can suggest each move and say why."
              : "These take about five minutes in all, and are enough to start playing."}{" "}
            A game with the coach is unrated.
          </p>
          {list(true)}
        </section>
        <section class="panel stack">
          <h2 class="tape">The rest of the rules</h2>
          {list(false)}
        </section>
        <footer class="action-bar">
          <Button kind={knowsBasics && !begun ? "primary" : undefined} onClick={coached}>
            Play a game with the coach
          </Button>
          {next && (
            <Link kind={knowsBasics && !begun ? undefined : "primary"} href={`#/learn/${id(next)}`}>
              {begun ? "Go on" : next === chapters[0] ? "Start" : "Next"}: {next.title}
            </Link>
          )}
        </footer>
      </main>
    </div>
  );
}
