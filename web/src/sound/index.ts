import { useEffect } from "preact/hooks";
import { load } from "../ui/storage";
import type { Tune } from "./tune";

export type { Instrument, Style, Tune } from "./tune";

const CUE_EVERY_MS = 200;
const CUE_AHEAD = 0.8;

let touched = false;
let audio: AudioContext | undefined;
let users = 0;
let tunes = 0;
let stopTune = () => {};

const audible = () => touched && !load("muted", false) && "AudioContext" in window;

/**
 * An iPhone's silent switch mutes a page unless it says that it plays music. That also pauses any other music,
 * so it is said only for the length of a tune.
 */
function countTunes(change: number): void {
  tunes += change;
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = tunes ? "playback" : "auto";
}

/** The audio runs until `release` is called, and sleeps when nobody needs it, to spare the battery. */
function borrow(): { context: AudioContext; release: () => void } {
  audio ??= new AudioContext();
  const context = audio;
  users++;
  context.resume().catch(() => {});
  return { context, release: () => --users || context.suspend().catch(() => {}) };
}

// Safari lets audio start only during a tap, or in a short timer set by one. The timer keeps the tap quick.
function onTouch(): void {
  touched = true;
  if (!audio) setTimeout(() => audible() && !audio && setTimeout(borrow().release, 200), 300);
}
for (const type of ["click", "keydown"]) addEventListener(type, onTouch, { capture: true });

/** Plays the tune in place of any other, unless the page is muted, untouched or hidden. Returns a way to stop. */
export function playTune(tune: Tune): () => void {
  stopTune();
  if (!audible() || document.hidden) return () => {};
  countTunes(1);
  const { context, release } = borrow();
  const fader = new GainNode(context);
  fader.connect(context.destination);
  let timer: number | undefined;
  let stopped = false;

  function stop() {
    if (stopped) return;
    stopped = true;
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, 0.03);
    setTimeout(() => {
      fader.disconnect();
      release();
      countTunes(-1);
    }, 200);
  }

  import("./sequencer").then(({ perform }) => {
    if (stopped) return;
    const { cue, ends } = perform(fader, tune);
    const tick = () =>
      audible() && context.currentTime < ends ? cue(context.currentTime + CUE_AHEAD) : stop();
    timer = setInterval(tick, CUE_EVERY_MS);
    tick();
  }, stop);
  stopTune = stop;
  return stop;
}

/** Plays the tune when it appears and whenever it changes, and stops it when it goes. */
export function useTune(tune: Tune | null | false | undefined): void {
  useEffect(() => (tune ? playTune(tune) : undefined), [JSON.stringify(tune)]);
}

/** Two rising notes that call a player, in a hidden page too. */
export function chime(): void {
  if (!audible()) return;
  const { context, release } = borrow();
  for (const [beat, frequency] of [659, 880].entries()) {
    const at = context.currentTime + 0.13 * beat;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0.2 });
    volume.gain.setTargetAtTime(0, at, 0.12);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.7);
  }
  setTimeout(release, 1500);
}
