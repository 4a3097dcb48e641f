import { pick, seeded } from "./random";
import { GROOVES, type Groove, type Rhythm } from "./styles";
import type { Drum, Instrument, Note, Part, Tune } from "./tune";

const MAJOR = { scale: [0, 2, 4, 5, 7, 9, 11], pentatonic: [0, 2, 4, 7, 9] };
const MINOR = { scale: [0, 2, 3, 5, 7, 8, 10], pentatonic: [0, 3, 5, 7, 10] };
/** Semitones above the bass. */
const REGISTER = { bass: 0, guitar: 12, keys: 24, brass: 24, voice: 24 };
const LEAD_RHYTHMS = ["X-xxX-x-", "X--xx-x-", ".xxxX--x", "X-x-xxx-", "Xxx-X--."];
const LAST_CHORD_BEATS = 2;

type Pitched = Exclude<Instrument, "drums">;

/** Times are in half beats. */
interface Stroke {
  step: number;
  steps: number;
  force: number;
}

interface Played extends Stroke {
  sound: Note["sound"];
  /** In semitones from the key note. */
  tones: number[];
}

interface Song {
  groove: Groove;
  mode: typeof MAJOR;
  steps: number;
  /** The chord at a step. After the last step it is the key's own. */
  chordAt(step: number): number;
}

function climb(scale: number[], step: number): number {
  const octave = Math.floor(step / scale.length);
  return 12 * octave + (scale[step - octave * scale.length] ?? 0);
}

/** The rhythm over and over, then a stroke for the last chord. */
function strokes(rhythm: Rhythm, { steps }: Song): Stroke[] {
  const line = rhythm.repeat(Math.ceil(steps / rhythm.length)).slice(0, steps);
  const found = [...line.matchAll(/x-*/gi)].map(({ 0: marks, index }) => ({
    step: index,
    steps: marks.length,
    force: marks.startsWith("X") ? 1 : 0.7,
  }));
  return [...found, { step: steps, steps: 2 * LAST_CHORD_BEATS, force: 1 }];
}

function drums(song: Song, chance: () => number): Played[] {
  const hit = (sound: Drum, step: number, force = 1) => ({ sound, step, steps: 1, force, tones: [0] });
  const beat = Object.entries(song.groove.drums).flatMap(([drum, rhythms]) =>
    strokes(pick(chance, rhythms), song)
      .slice(0, -1)
      .map(({ step, force }) => hit(drum as Drum, step, force)),
  );
  const fill = [hit("snare", song.steps - 1, 0.6), hit("snare", song.steps - 0.5, 0.8)];
  return [...beat, ...fill, hit("kick", song.steps), hit("crash", song.steps)];
}

function bass(song: Song, chance: () => number): Played[] {
  const walks = song.groove.swing > 0;
  return strokes(pick(chance, song.groove.bass), song).map((stroke) => {
    const above = walks && stroke.force < 1 ? pick(chance, [2, 4, 4, 7]) : 0;
    return { ...stroke, sound: "bass", tones: [climb(song.mode.scale, song.chordAt(stroke.step) + above)] };
  });
}

function chords(sound: Pitched, song: Song, chance: () => number): Played[] {
  // Thirds sound muddy with overdrive.
  const power = sound === "guitar" && song.groove.drive > 4;
  const shape = song.groove.swing > 0.1 ? [2, 4, 6, 8] : [0, 2, 4];
  return strokes(pick(chance, song.groove.chords), song).map((stroke) => {
    const root = song.chordAt(stroke.step);
    const tones = power
      ? [0, 7, 12].map((above) => climb(song.mode.scale, root) + above)
      : shape.map((above) => climb(song.mode.scale, (root + above) % 7));
    return { ...stroke, sound, tones };
  });
}

/** A line that wanders by step, leans on the chord on its accents, and ends on the key note. */
function lead(sound: Pitched, song: Song, chance: () => number): Played[] {
  let height = pick(chance, [2, 3, 4]);
  return strokes(pick(chance, LEAD_RHYTHMS), song).map((stroke) => {
    height = Math.max(0, Math.min(7, height + pick(chance, [-2, -1, -1, 0, 1, 1, 2])));
    const near = climb(song.mode.pentatonic, height);
    const root = song.chordAt(stroke.step);
    const wanted = stroke.step === song.steps ? [0, 7] : [-3, 0, 2, 4, 7, 9, 11];
    const [fitting = near] = wanted
      .map((above) => climb(song.mode.scale, root + above))
      .sort((one, other) => Math.abs(one - near) - Math.abs(other - near));
    return { ...stroke, sound, tones: [stroke.force < 1 ? near : fitting] };
  });
}

function given(sound: Pitched, melody: (number | null)[], song: Song): Played[] {
  const rhythm = melody.map((height, step) => (height === null ? "-" : step % 2 ? "x" : "X")).join("");
  return strokes(rhythm, song).map((stroke) => {
    const height = stroke.step < song.steps ? melody[stroke.step % melody.length] : 0;
    const tone = climb(song.mode.pentatonic, height ?? 0);
    return { ...stroke, sound, tones: sound === "guitar" ? [tone, tone + 7] : [tone] };
  });
}

function play({ instrument, melody }: Part, second: boolean, song: Song, chance: () => number): Played[] {
  if (instrument === "drums") return drums(song, chance);
  if (melody?.length) return given(instrument, melody, song);
  if (instrument === "bass") return bass(song, chance);
  if (instrument === "brass" || instrument === "voice") return lead(instrument, song, chance);
  if (!second) return chords(instrument, song, chance);
  return lead(instrument, song, chance).map((note) => ({
    ...note,
    tones: note.tones.map((tone) => tone + 12),
  }));
}

/** The tune's notes, in order. A second guitar or keyboard takes a solo, and other doubles sit out. */
export function compose({ seed, style, parts, bars = 2 }: Tune): Note[] {
  const groove = GROOVES[style];
  const chance = seeded(seed);
  const key = 33 + Math.floor(chance() * 7);
  const changes = pick(chance, groove.changes);
  const steps = 8 * bars;
  const mode = groove.minor ? MINOR : MAJOR;
  const halfBeat = 30 / groove.tempo;
  // A supplied melody ignores the chord sequence, so the band stays on the tonic chord.
  const vamps = parts.some(({ melody }) => melody?.length);
  const chordAt = (step: number) =>
    step < steps && !vamps ? (changes[(step >> 2) % changes.length] ?? 0) : 0;
  const time = (step: number) => halfBeat * (step + 2 * groove.swing * (1 - Math.abs((step % 2) - 1)));

  const notes = parts.flatMap((part, place) => {
    const { instrument, melody, enters = 0 } = part;
    const before = parts.slice(0, place).filter((other) => other.instrument === instrument).length;
    if (!melody && before > (instrument === "guitar" || instrument === "keys" ? 1 : 0)) return [];
    const lowest = key + (instrument === "drums" ? 0 : REGISTER[instrument]);
    return play(part, before > 0, { groove, mode, steps, chordAt }, seeded(`${seed} ${instrument} ${before}`))
      .filter(({ step }) => step >= Math.min(2 * enters, steps))
      .flatMap(({ sound, step, steps, force, tones }) =>
        tones.map((tone, string) => ({
          sound,
          at: time(step) + (sound === "guitar" ? 0.008 * string : 0),
          length: 0.92 * (time(step + steps) - time(step)),
          pitch: lowest + tone,
          force: force / Math.sqrt(tones.length),
        })),
      );
  });
  return notes.sort((one, other) => one.at - other.at);
}
