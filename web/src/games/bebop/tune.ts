import type { Performed } from "../../generated/bebop";
import type { Instrument, Tune } from "../../sound";
import type { Feature } from "./types";

const INSTRUMENTS: Record<Feature, Instrument> = { percussion: "drums", brass: "brass", keys: "keys" };

/** Over a walking bass, each of the stage's features comes in as it is scored, and all play the last bar. */
export function tuneOf({ stage, listeners, features }: Performed): Tune {
  return {
    seed: `${stage} ${listeners}`,
    style: "jazz",
    bars: features.length + 1,
    parts: [
      { instrument: "bass" },
      ...features.map(({ feature }, bar) => ({ instrument: INSTRUMENTS[feature], enters: 4 * bar })),
    ],
  };
}
