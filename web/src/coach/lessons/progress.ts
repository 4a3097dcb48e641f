/** What this browser remembers of lessons. A chapter goes by `<game>/<name>`. */
import { randomId } from "../../net/api";
import { load, save, useSaved } from "../../ui/storage";

export interface Place {
  chapter: string;
  /** Keeps the drafts of one go at a chapter out of the next. */
  attempt: string;
  moves: object[][];
  /** How far the learner has read since their last move. */
  beat: number;
}

export const freshPlace = (chapter: string): Place => ({ chapter, attempt: randomId(), moves: [], beat: 0 });
export const savedPlace = () => load<Place | null>("lesson", null);
export const keepPlace = (place: Place | null) => save("lesson", place);

export const useFinished = () => useSaved<string[]>("lessons-finished", [])[0];

export function finish(chapter: string): void {
  save("lessons-finished", [...new Set([...load<string[]>("lessons-finished", []), chapter])]);
  keepPlace(null);
}
