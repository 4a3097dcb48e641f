import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Play, Shapes } from "../../games/screens";
import type { Lesson } from "../../generated/coach";
import { ApiError, call } from "../../net/api";
import { toastError } from "../../ui/overlays/Toast";
import { load } from "../../ui/storage";
import { freshPlace, keepPlace, type Place, savedPlace } from "./progress";

const RIVALS_MOVE_MS = 1300;

export interface Reading {
  place: Place;
  lesson: Lesson;
}

async function fetchLesson(place: Place): Promise<Reading> {
  const path = `games/${place.chapter.replace("/", "/lessons/")}`;
  return { place, lesson: await call<Lesson>(path, { body: { moves: place.moves } }) };
}

const isRefusal = (error: unknown): error is ApiError => error instanceof ApiError && error.status === 422;

/** Where the learner left off, unless the chapter has been rewritten since. */
export async function openLesson(chapter: string): Promise<Reading> {
  const saved = savedPlace();
  if (saved?.chapter === chapter) {
    const reading = await fetchLesson(saved).catch((error) =>
      isRefusal(error) ? null : Promise.reject(error),
    );
    if (reading?.lesson.beats[saved.beat]) return reading;
  }
  return fetchLesson(freshPlace(chapter));
}

/** The beat on show, as a game's screens take it. `refusal` answers the last tap, if it was a wrong one. */
export function useLesson(opened: Reading) {
  const [reading, setReading] = useState(opened);
  const [refusal, setRefusal] = useState("");
  const [sending, setSending] = useState(0);
  const latest = useRef(opened);
  const queue = useRef(Promise.resolve(true));
  const { place, lesson } = reading;
  const beat = lesson.beats[place.beat] as Lesson["beats"][number];

  function show(next: Reading) {
    latest.current = next;
    keepPlace(next.place);
    setReading(next);
    setRefusal("");
  }
  const next = () => show({ lesson, place: { ...place, beat: place.beat + 1 } });

  async function attempt(actions: Shapes["action"][]): Promise<boolean> {
    const { place, lesson } = latest.current;
    const now = lesson.beats[place.beat];
    if (!now?.suggested.length) {
      setRefusal(now?.text ? "Not yet. Read the green note, then tap Next." : "Not yet. A rival is moving.");
      return false;
    }
    try {
      show(await fetchLesson({ ...place, moves: [...place.moves, actions], beat: 0 }));
      return true;
    } catch (error) {
      if (isRefusal(error)) setRefusal(error.message);
      else toastError(error);
      return false;
    }
  }
  async function send(...actions: Shapes["action"][]): Promise<boolean> {
    setSending((moves) => moves + 1);
    queue.current = queue.current.then(() => attempt(actions));
    return queue.current.finally(() => setSending((moves) => moves - 1));
  }

  useLayoutEffect(() => {
    if (beat.text) return;
    const timer = setTimeout(next, load<string>("pace", "normal") === "instant" ? 0 : RIVALS_MOVE_MS);
    return () => clearTimeout(timer);
  }, [beat]);

  const play = useMemo(
    (): Play<Shapes> => ({
      view: beat.view as Shapes["view"],
      preview: beat.preview,
      components: opened.lesson.components,
      seats: opened.lesson.seats,
      events: (lesson.events as Play<Shapes>["events"]).filter(({ seq }) => seq <= beat.seq),
      movedAt: lesson.moved_at,
      draftKey: `lesson ${place.attempt}`,
      suggested: beat.suggested.length ? (beat.suggested as Shapes["action"][]) : undefined,
      send,
    }),
    [beat],
  );
  const isLast = !beat.suggested.length && beat === lesson.beats.at(-1);
  return { play, beat, refusal, sending: sending > 0, next: isLast ? undefined : next };
}
