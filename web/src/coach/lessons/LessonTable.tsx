import { useEffect, useMemo, useState } from "preact/hooks";
import type { Screens, Shapes } from "../../games/screens";
import type { GameInfo } from "../../generated/api";
import { go } from "../../route";
import { useLog } from "../../table/log/useLog";
import { RuleButton } from "../../table/RuleButton";
import { Result } from "../../table/result/Result";
import { TopBar } from "../../table/TopBar";
import { useFlights } from "../../table/useFlights";
import { Button, Link } from "../../ui/controls/Button";
import { useTapGuard } from "../../ui/hooks/useTapGuard";
import { useWide } from "../../ui/hooks/useWide";
import { classes } from "../../ui/text";
import { useScrollToSuggestion } from "../useScrollToSuggestion";
import { finish } from "./progress";
import { NEXT_TAP, Rings } from "./Rings";
import { type Reading, useLesson } from "./useLesson";

interface Props {
  game: GameInfo;
  title: string;
  screens: Screens<Shapes>;
  opened: Reading;
}

/** A game's own screens, with the lesson's note where a table has its news. */
export function LessonTable({ game, title, screens, opened }: Props) {
  const { play, beat, refusal, sending, next } = useLesson(opened);
  const board = useMemo(() => <screens.Table play={play} />, [screens, play]);
  const news = useLog(screens, play).findLast(({ seq, kind }) => seq === beat.seq && kind !== "heading");
  const guard = useTapGuard(beat.text);
  const wide = useWide();
  useFlights(screens, play);
  useScrollToSuggestion(play.suggested);

  const over = play.view.ending !== null;
  const [ended, setEnded] = useState(over);
  const resultDelay = over && !ended ? (screens.resultDelayMs?.(play) ?? 0) : 0;
  useEffect(() => {
    const timer = resultDelay ? setTimeout(() => setEnded(true), resultDelay) : undefined;
    return () => clearTimeout(timer);
  }, [resultDelay]);

  function leave() {
    finish(opened.place.chapter);
    go("learn", game.name);
  }
  // The last sentence would give the result away.
  const text = resultDelay ? "" : beat.text;
  const state = !text ? "watching" : play.suggested ? "task" : "reading";
  const note = (
    <section class="lesson always-light" aria-label="Lesson" data-band="news" data-state={state}>
      <progress aria-label="This chapter" value={beat.progress} />
      <p aria-live="polite">
        {text || <span key={beat.seq}>{resultDelay ? "Here comes the result." : news?.content}</span>}
      </p>
      {resultDelay > 0 && <Button onClick={() => setEnded(true)}>Skip</Button>}
      {state === "reading" && (
        <Button kind="primary" class={guard} onClick={next ?? leave}>
          {next ? "Next" : "Done"}
        </Button>
      )}
    </section>
  );

  return (
    <div class="game-room" data-room={game.name}>
      <div
        class={classes("table-page in-lesson", game.name, refusal && "refused")}
        data-seq={beat.seq}
        data-sending={String(sending)}
      >
        <main>
          <h1 class="unseen">
            {game.title}: {title}
          </h1>
          <TopBar
            start={<Link kind="quiet" icon="back" label="All lessons" href={`#/learn/${game.name}`} />}
            prompt={refusal || `Lesson: ${title}`}
          >
            <RuleButton screens={screens} play={play} credit={game.credit} />
          </TopBar>
          {!wide && note}
          {over && !resultDelay ? (
            <Result screens={screens} play={play}>
              {screens.Summary && <screens.Summary play={play} />}
            </Result>
          ) : (
            board
          )}
        </main>
        {wide && <aside class="side stack">{note}</aside>}
        <Rings at={play.suggested ? NEXT_TAP : beat.at} />
      </div>
    </div>
  );
}
