import type { Play, Shapes } from "../../games/screens";
import { load, save, useSaved } from "../../ui/storage";

/** One idea. The first lesson that is not yet learnt, and whose `when` holds, is on show. */
export interface Lesson<S extends Shapes> {
  id: string;
  /** Two to four words. */
  title: string;
  /** At most some 130 characters, which is three lines on a phone. */
  text: string | ((play: Play<S>) => string);
  when?(play: Play<S>): boolean;
  /**
   * Makes it a task, which shows while `when` holds and is learnt once this does. Any other lesson stays
   * until the player taps "Got it" or moves. Both may look at the page too, as for a card that is chosen.
   */
  done?(play: Play<S>): boolean;
  /** A CSS selector for the part of the screen that it means. All that match are ringed together. */
  at?: string | ((play: Play<S>) => string);
}

/** A short first game, on the real rules, against casual bots. The learner has seat 0. */
export interface Guide<S extends Shapes> {
  bots: number;
  options?: Record<string, unknown>;
  /** The edition file to play, given the text of the standard one. */
  edition?(standard: string): string;
  lessons: Lesson<S>[];
  /** For the final screen: how a full game differs. */
  farewell: string;
}

/** The lessons learnt so far, at each table where this browser is being guided. */
type Progress = Record<string, string[] | undefined>;

export const useLearnt = (table: string) => useSaved<Progress>("guides", {})[0][table];
export const useGuided = (table: string) => useLearnt(table) !== undefined;

const keep = (table: string, learnt?: string[]) => save("guides", { ...load("guides", {}), [table]: learnt });

export const startGuide = (table: string) => keep(table, []);
export const stopGuide = (table: string) => keep(table);
export const learn = (table: string, lesson: string) =>
  keep(table, [...(load<Progress>("guides", {})[table] ?? []), lesson]);
