import type { Performed } from "../../../generated/bebop";
import type { Instrument, Tune } from "../../../sound";
import type { Feature } from "../types";

const INSTRUMENTS: Record<Feature, Instrument> = { percussion: "drums", brass: "brass", keys: "keys" };

/** How long each feature holds the stage: five beats, at the 168 a minute of the jazz style. */
const BEATS = 5;
export const FEATURE_MS = (BEATS * 60_000) / 168;

/** Over a walking bass, each of the stage's features comes in as it is scored, and all play the last bar. */
export function tuneOf({ stage, listeners, features }: Performed): Tune {
  return {
    seed: `${stage} ${listeners}`,
    style: "jazz",
    bars: features.length + 1,
    parts: [
      { instrument: "bass" },
      ...features.map(({ feature }, place) => ({ instrument: INSTRUMENTS[feature], enters: BEATS * place })),
    ],
  };
}
