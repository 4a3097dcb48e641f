import type { ComponentType } from "preact";
import type { Play, Shapes } from "./screens";

/** The time that a TV gives to one event. */
export interface Beat {
  /** How long each of its steps lasts, in milliseconds. */
  steps: number[];
  /**
   * When the game has moved on, a `minor` beat is soon skipped, a `major` one later, and an `essential` one
   * keeps its place in the queue. Any but a minor one has the screen to itself.
   */
  weight: "minor" | "major" | "essential";
  /** Whether it ends all earlier beats, to keep in step with the phones or with somebody who is speaking. */
  cutsIn?: boolean;
}

export const minor = (ms: number): Beat => ({ steps: [ms], weight: "minor" });
export const major = (...steps: number[]): Beat => ({ steps, weight: "major" });

export interface SceneProps<S extends Shapes> {
  /** A spectator's. During a beat, it is the table just after the move that the event came from. */
  play: Play<S>;
  /** The event whose beat is on, if any, and the step that it has reached. */
  event?: Play<S>["events"][number];
  step: number;
}

/** What a game gives the TV. It is drawn on a canvas 1920 px wide, in text of at least 28 px. */
export interface Stage<S extends Shapes> {
  Scene: ComponentType<SceneProps<S>>;
  /** An event without a beat gets no time of its own. */
  beat(event: Play<S>["events"][number], play: Play<S>): Beat | undefined;
  /** How the game stands, in a few words, for the strip of tables. */
  progress(play: Play<S>): string;
  /** Whether the scene puts every event into words, so that the footer need not. */
  tellsEvents?: boolean;
  /** A picture for the result. The default is the game's poster. */
  Finale?: ComponentType<{ play: Play<S> }>;
}
