import "./lessons.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isWaitedFor, type Play, type Shapes } from "../../games/screens";
import { Button } from "../../ui/controls/Button";
import { useListener } from "../../ui/hooks/useListener";
import { HighlightRing } from "../../ui/overlays/HighlightRing";
import { classes } from "../../ui/text";
import { type Guide, learn, useLearnt } from "./guide";

interface Props {
  table: string;
  guide: Guide<Shapes>;
  play: Play<Shapes>;
  /** Shown between lessons. */
  children?: ComponentChildren;
}

interface Shown {
  id: string;
  title: string;
  text: string;
  at: string | undefined;
  task: boolean;
  movedAt: number;
}

/** A tap can change the page and not the game, and a lesson may be waiting for that. */
function useRenderAfterTaps(): void {
  const [, setTaps] = useState(0);
  const later = () => requestAnimationFrame(() => setTaps((taps) => taps + 1));
  useListener(window, "click", later);
  useListener(window, "keyup", later);
}

/** The current lesson. It keeps its height between lessons, so that the table does not jump. */
export function Lessons({ table, guide, play, children }: Props) {
  const learnt = useLearnt(table) ?? [];
  const shown = useRef<Shown | null>(null);
  useRenderAfterTaps();

  const last = shown.current;
  const isOver = ({ id, done }: Guide<Shapes>["lessons"][number]) =>
    done ? done(play) : id === last?.id && play.movedAt > last.movedAt;
  const open = guide.lessons.filter(({ id }) => !learnt.includes(id));
  const finished = open.find((lesson) => lesson.id === last?.id && isOver(lesson));
  useEffect(() => finished && learn(table, finished.id), [finished]);

  const left = open.filter((lesson) => !isOver(lesson));
  const reading = left.find(({ id, done }) => id === last?.id && !done);
  const lesson = reading ?? left.find(({ when }) => when?.(play) ?? true);
  const fresh = (value: string | ((play: Play<Shapes>) => string)) =>
    typeof value === "string" ? value : value(play);
  // A lesson that is still being read keeps its text after its `when` stops holding.
  if (!lesson) shown.current = null;
  else if (lesson.when?.(play) ?? true) {
    const { id, title, text, at, done } = lesson;
    shown.current = {
      id,
      title,
      text: fresh(text),
      at: at && fresh(at),
      task: !!done,
      movedAt: play.movedAt,
    };
  }

  const now = shown.current;
  return (
    <section
      class={classes("lesson always-light", !now && "between")}
      aria-label="Guide"
      data-lesson={now?.id}
    >
      <progress
        aria-label="Lessons learnt"
        max={guide.lessons.length}
        value={guide.lessons.length - left.length}
      />
      <p aria-live="polite">
        <b>{now?.title ?? (isWaitedFor(play.view) ? "Over to you" : "Watch the table")}</b>{" "}
        {now?.text ?? (isWaitedFor(play.view) ? "The ? has this step’s rule." : "Blue marks what changed.")}
      </p>
      {now && !now.task && (
        <Button kind="primary" onClick={() => learn(table, now.id)}>
          Got it
        </Button>
      )}
      {!now && children}
      {now?.at && <HighlightRing key={now.id} at={now.at} />}
    </section>
  );
}
