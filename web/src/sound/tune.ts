export type Instrument = "drums" | "bass" | "guitar" | "keys" | "brass" | "voice";

export type Style = "rock" | "punk" | "metal" | "pop" | "funk" | "folk" | "jazz";

export interface Part {
  instrument: Instrument;
  /**
   * Steps of the key's pentatonic scale (0 is the key note, 5 its octave), one for each half beat, with
   * null to hold. It repeats to fill the tune. Without it the seed makes one up. Drums ignore it.
   */
  melody?: (number | null)[];
  /** The beat on which it comes in, from 0. */
  enters?: number;
}

/** A few bars of four beats and a last chord. The same tune always sounds the same. */
export interface Tune {
  seed: string;
  style: Style;
  parts: Part[];
  /** Two, unless given. */
  bars?: number;
}

export type Drum = "kick" | "snare" | "hat" | "ride" | "crash";

/** Times are seconds from the start of the tune, and pitches are MIDI numbers. */
export interface Note {
  sound: Exclude<Instrument, "drums"> | Drum;
  at: number;
  length: number;
  pitch: number;
  force: number;
}
