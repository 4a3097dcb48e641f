import { pick, seeded } from "./random";
import type { Note } from "./tune";

/** Sounds one note, whose `at` is on the context's clock, into `out`. */
type Player = (out: AudioNode, note: Note) => void;

/** The first three formants of ah, oh, eh and ee, in hertz. */
const VOWELS = [
  [780, 1180, 2800],
  [480, 830, 2800],
  [560, 1800, 2600],
  [340, 2150, 2950],
];
const SAMPLE_RATE = 44100;

const hertz = (pitch: number) => 440 * 2 ** ((pitch - 69) / 12);

export function filter({ context }: AudioNode, type: BiquadFilterType, frequency: number, Q = 0.7) {
  return new BiquadFilterNode(context, { type, frequency, Q });
}

/** Rises to `peak`, dies away at the pace of `decay`, and is damped when the note ends. */
function envelope(out: AudioNode, { at, length, force }: Note, peak: number, attack: number, decay: number) {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at).linearRampToValueAtTime(peak * force, at + attack);
  node.gain.setTargetAtTime(0, at + attack, decay);
  node.gain.setTargetAtTime(0, at + Math.max(length, attack), 0.03);
  node.connect(out);
  return node;
}

function run<T extends AudioScheduledSourceNode>(source: T, { at, length }: Note): T {
  source.start(at);
  source.stop(at + length + 0.2);
  return source;
}

function wave({ context }: AudioNode, note: Note, type: OscillatorType, frequency: number, detune = 0) {
  return run(new OscillatorNode(context, { type, frequency, detune }), note);
}

/** Slides up to the pitch, and wavers once it has been held. */
function breathe(tone: OscillatorNode, note: Note, scoop: number, vibrato: number): void {
  const { value } = tone.detune;
  tone.detune.setValueAtTime(value - scoop, note.at).linearRampToValueAtTime(value, note.at + 0.06);
  if (note.length < 0.3) return;
  const depth = new GainNode(tone.context, { gain: 0 });
  depth.gain.setTargetAtTime(vibrato, note.at + 0.12, 0.12);
  wave(tone, note, "sine", 5.6).connect(depth).connect(tone.detune);
}

const recordings = new Map<string, AudioBuffer>();

function recording(name: string, seconds: number, fill: (samples: Float32Array) => void): AudioBuffer {
  let buffer = recordings.get(name);
  if (!buffer) {
    buffer = new AudioBuffer({ length: seconds * SAMPLE_RATE, sampleRate: SAMPLE_RATE });
    fill(buffer.getChannelData(0));
    recordings.set(name, buffer);
  }
  return buffer;
}

function hiss(out: AudioNode, note: Note, type: BiquadFilterType, frequency: number) {
  const buffer = recording("noise", 1, (samples) => {
    const chance = seeded("noise");
    for (let i = 0; i < samples.length; i++) samples[i] = 2 * chance() - 1;
  });
  const source = run(new AudioBufferSourceNode(out.context, { buffer, loop: true }), note);
  source.connect(filter(out, type, frequency)).connect(out);
}

/** Karplus and Strong's string: a burst of noise goes round a loop that dulls it on each pass. */
function string(out: AudioNode, note: Note) {
  // One recording serves an octave, played faster or slower.
  const period = Math.round(SAMPLE_RATE / hertz(12 * Math.round(note.pitch / 12)));
  const buffer = recording(`string ${period}`, 2, (samples) => {
    const chance = seeded("string");
    const burst = Array.from({ length: period }, () => chance() - 0.5);
    const mean = burst.reduce((sum, each) => sum + each) / period;
    samples.set(burst.map((each, i) => each - mean + 0.4 * Math.sin((2 * Math.PI * i) / period)));
    for (let i = period; i < samples.length; i++)
      samples[i] = 0.498 * ((samples[i - period] ?? 0) + (samples[i - period - 1] ?? 0));
  });
  const playbackRate = (hertz(note.pitch) * (period + 0.5)) / SAMPLE_RATE;
  run(new AudioBufferSourceNode(out.context, { buffer, playbackRate }), note).connect(out);
}

function skin(out: AudioNode, note: Note, from: number, to: number) {
  const tone = wave(out, note, "sine", from);
  tone.frequency.setValueAtTime(from, note.at).setTargetAtTime(to, note.at, 0.025);
  tone.connect(out);
}

function cymbal(peak: number, decay: number, above: number, bell = 0): Player {
  return (out, struck) => {
    const note = { ...struck, length: 5 * decay };
    hiss(envelope(out, note, peak, 0.001, decay), note, "highpass", above);
    if (!bell) return;
    const ring = envelope(out, note, bell, 0.001, decay);
    for (const frequency of [3140, 4630, 5910]) wave(out, note, "sine", frequency).connect(ring);
  };
}

export const PLAYERS: Record<Note["sound"], Player> = {
  kick(out, struck) {
    const note = { ...struck, length: 0.3 };
    skin(envelope(out, note, 0.7, 0.002, 0.08), note, 170, 52);
    // A phone's speaker gives only the beater's click.
    hiss(envelope(out, note, 0.4, 0.001, 0.008), note, "bandpass", 2200);
  },
  snare(out, struck) {
    const note = { ...struck, length: 0.3 };
    skin(envelope(out, note, 0.35, 0.001, 0.04), note, 280, 185);
    hiss(envelope(out, note, 0.55, 0.001, 0.06), note, "bandpass", 3200);
  },
  hat: cymbal(0.13, 0.022, 7500),
  ride: cymbal(0.07, 0.14, 6500, 0.012),
  crash: cymbal(0.16, 0.35, 4200, 0.006),
  bass(out, note) {
    const tone = filter(out, "lowpass", 1500, 3);
    tone.frequency.setValueAtTime(1500, note.at).setTargetAtTime(420, note.at, 0.07);
    tone.connect(envelope(out, note, 0.17, 0.005, 0.7));
    for (const type of ["sawtooth", "sine"] as const) wave(out, note, type, hertz(note.pitch)).connect(tone);
  },
  guitar: (out, note) => string(envelope(out, note, 0.6, 0.002, 2), note),
  keys(out, note) {
    // An electric piano: one sine bends another, hard at the hammer and then less.
    const frequency = hertz(note.pitch);
    const tine = wave(out, note, "sine", frequency);
    const bend = new GainNode(out.context, { gain: 0 });
    bend.gain.setValueAtTime(2.4 * frequency, note.at).setTargetAtTime(0.6 * frequency, note.at, 0.15);
    wave(out, note, "sine", frequency, 4).connect(bend).connect(tine.frequency);
    tine.connect(envelope(out, note, 0.24, 0.003, 0.6));
  },
  brass(out, note) {
    const bell = filter(out, "lowpass", 500, 2);
    bell.frequency
      .setValueAtTime(500, note.at)
      .linearRampToValueAtTime(1500 + 2800 * note.force, note.at + 0.05);
    bell.frequency.setTargetAtTime(1900, note.at + 0.05, 0.15);
    bell.connect(envelope(out, note, 0.15, 0.025, 2));
    for (const detune of [-5, 5]) {
      const lips = wave(out, note, "sawtooth", hertz(note.pitch), detune);
      breathe(lips, note, 60, 14);
      lips.connect(bell);
    }
  },
  voice(out, note) {
    const throat = wave(out, note, "sawtooth", hertz(note.pitch));
    breathe(throat, note, 110, 38);
    const mouth = envelope(out, note, 0.6, 0.04, 2.5);
    for (const formant of pick(seeded(`${note.pitch} ${note.length.toFixed(2)}`), VOWELS)) {
      const cavity = filter(out, "bandpass", formant, formant / 160);
      // The filter starts closed, so that each note sounds like a syllable.
      cavity.frequency.setValueAtTime(0.6 * formant, note.at).setTargetAtTime(formant, note.at, 0.03);
      throat.connect(cavity).connect(mouth);
    }
  },
};
