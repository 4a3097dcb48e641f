import { filter, PLAYERS } from "./instruments";
import { compose } from "./phrases";
import { GROOVES } from "./styles";
import type { Note, Tune } from "./tune";

const PAN: Partial<Record<Note["sound"], number>> = { guitar: -0.35, keys: 0.35, brass: 0.15, hat: 0.2 };
/** Each one's delay, level and side. */
const ECHOES = [
  [0.043, 0.16, -0.8],
  [0.071, 0.16, 0.8],
  [0.113, 0.16, 0],
  [0.157, 0.06, 0.6],
  [0.191, 0.05, -0.6],
  [0.239, 0.02, 0],
];
const LEAD_IN = 0.08;
const RING_OUT = 1;

/** Bends the signal so that it never passes `ceiling`. */
function saturator({ context }: AudioNode, drive: number, ceiling: number) {
  const curve = Float32Array.from({ length: 1025 }, (_, i) => ceiling * Math.tanh(drive * (i / 512 - 1)));
  return new WaveShaperNode(context, { curve });
}

function amplifier(out: AudioNode, drive: number): AudioNode {
  const valves = saturator(out, drive, 0.11 + 0.55 / drive);
  valves
    .connect(filter(out, "highpass", 110))
    .connect(filter(out, "lowpass", 3400, 2))
    .connect(out);
  return valves;
}

/** The mix goes through a small room, a compressor and a limiter, so any band is about as loud as any other. */
function mixer(out: AudioNode): AudioNode {
  const { context } = out;
  const mix = new GainNode(context, { gain: 0.7 });
  const squeeze = new DynamicsCompressorNode(context, { threshold: -14, knee: 8, ratio: 8, release: 0.15 });
  mix
    .connect(squeeze)
    .connect(saturator(out, 1.1, 0.8))
    .connect(out);
  const walls = mix.connect(filter(out, "bandpass", 1400, 0.4));
  // No echo feeds back: a browser may break a loop anywhere, and the room would differ from run to run.
  for (const [delayTime, gain, pan] of ECHOES)
    walls
      .connect(new DelayNode(context, { delayTime }))
      .connect(new GainNode(context, { gain }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(squeeze);
  return mix;
}

export interface Performance {
  /** When all is quiet again, on the context's clock. */
  ends: number;
  /** Hands the context the notes that begin before that time. Doing so in slices keeps the page quick. */
  cue(until: number): void;
}

export function perform(out: AudioNode, tune: Tune): Performance {
  const [score, mix] = [compose(tune), mixer(out)];
  const start = out.context.currentTime + LEAD_IN;
  const notes = score.map((note) => ({ ...note, at: start + note.at }));
  const channels = new Map<Note["sound"], AudioNode>();

  function channel(sound: Note["sound"]): AudioNode {
    let input = channels.get(sound);
    if (!input) {
      input = new StereoPannerNode(out.context, { pan: PAN[sound] ?? 0 });
      input.connect(mix);
      if (sound === "guitar") input = amplifier(input, GROOVES[tune.style].drive);
      channels.set(sound, input);
    }
    return input;
  }

  return {
    ends: Math.max(start, ...notes.map(({ at, length }) => at + length)) + RING_OUT,
    cue(until) {
      const due = notes.splice(0, notes.findLastIndex(({ at }) => at < until) + 1);
      // A note that a busy page has missed is dropped: played late, they would all sound at once.
      for (const note of due)
        if (note.at >= out.context.currentTime) PLAYERS[note.sound](channel(note.sound), note);
    },
  };
}
