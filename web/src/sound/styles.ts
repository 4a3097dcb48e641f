import type { Drum, Style } from "./tune";

/** A bar in eight half beats: X is an accent, x a stroke, - holds the last one and . is a rest. */
export type Rhythm = string;

export interface Groove {
  tempo: number;
  /** How late the off-beats fall, in beats. */
  swing: number;
  minor: boolean;
  /** How hard the guitar's amplifier is pushed, from 1, which is clean. */
  drive: number;
  /** Chord sequences, as steps of the seven-note scale, half a bar to a chord. */
  changes: number[][];
  drums: Partial<Record<Drum, Rhythm[]>>;
  bass: Rhythm[];
  chords: Rhythm[];
}

const BACKBEAT = ["..X...X."];

export const GROOVES: Record<Style, Groove> = {
  rock: {
    tempo: 132,
    swing: 0,
    minor: true,
    drive: 14,
    changes: [
      [0, 0, 2, 3],
      [0, 0, 5, 6],
      [0, 6, 3, 3],
    ],
    drums: { kick: ["X...Xx..", "X..xX...", "X..x.x.."], snare: BACKBEAT, hat: ["XxXxXxXx"] },
    bass: ["XxxxXxxx", "X-.xX-xx"],
    chords: ["X--xX-x.", "X-.XX--x", "XxxXX-x-"],
  },
  punk: {
    tempo: 184,
    swing: 0,
    minor: false,
    drive: 22,
    changes: [
      [0, 0, 3, 4],
      [0, 4, 5, 3],
    ],
    drums: { kick: ["X..xXx..", "Xx..Xx.."], snare: BACKBEAT, ride: ["X.X.X.X."] },
    bass: ["XxxxXxxx"],
    chords: ["XxxxXxxx", "X-xxX-xx"],
  },
  metal: {
    tempo: 156,
    swing: 0,
    minor: true,
    drive: 40,
    changes: [
      [0, 0, 5, 4],
      [0, 0, 2, 0],
    ],
    drums: { kick: ["XxxxXxxx"], snare: BACKBEAT, ride: ["X.X.X.X."] },
    bass: ["XxxxXxxx"],
    chords: ["XxxXxxX-", "xxX-xxX-"],
  },
  pop: {
    tempo: 120,
    swing: 0,
    minor: false,
    drive: 2,
    changes: [
      [0, 4, 5, 3],
      [0, 5, 3, 4],
      [5, 3, 0, 4],
    ],
    drums: { kick: ["X.X.X.X."], snare: BACKBEAT, hat: [".X.X.X.X"] },
    bass: ["X--xX-x.", "X.xxX.xx"],
    chords: ["X--xX-x-", "X-.xX-.x"],
  },
  funk: {
    tempo: 112,
    swing: 0.04,
    minor: true,
    drive: 1,
    changes: [
      [0, 0, 3, 3],
      [0, 0, 3, 4],
    ],
    drums: { kick: ["X..x.x..", "Xx...x.."], snare: ["..X...Xx", "..X.x.X."], hat: ["XxXxXxXx"] },
    bass: ["X..xX.xx", "Xx.x.xX."],
    chords: [".xX..xX.", "..Xx.X.x"],
  },
  folk: {
    tempo: 116,
    swing: 0.08,
    minor: false,
    drive: 1,
    changes: [
      [0, 3, 0, 4],
      [0, 5, 3, 4],
    ],
    drums: { kick: ["X...X..."], snare: ["..x...x."], hat: ["x.xxx.xx"] },
    bass: ["X--.X--."],
    chords: ["X-xxX-xx"],
  },
  jazz: {
    tempo: 168,
    swing: 0.16,
    minor: false,
    drive: 1,
    changes: [
      [0, 5, 1, 4],
      [2, 5, 1, 4],
      [1, 1, 4, 4],
    ],
    drums: {
      kick: ["x.......", "x......x"],
      snare: ["...x....", ".....x.."],
      hat: BACKBEAT,
      ride: ["X.XxX.Xx"],
    },
    bass: ["X-x-X-x-"],
    chords: ["X-.x-...", "X-.x..x-", ".x-.X-.."],
  },
};
