import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/controls/Button";
import { useSaved } from "../ui/storage";

const STEP_MS = 1100;
const SPEEDS = [0.5, 1, 2, 4];

interface Props {
  step: number;
  last: number;
  /** Whether the step is on show. Playing waits for it, so that a slow line skips nothing. */
  ready: boolean;
  goTo: (step: number) => void;
  children: ComponentChildren;
}

/** The buttons that move through a replay. */
export function Transport({ step, last, ready, goTo, children }: Props) {
  const [playing, setPlaying] = useState(false);
  const [saved, setSpeed] = useSaved("replay-speed", 1);
  const speed = SPEEDS.includes(saved) ? saved : 1;
  const advance = useRef(() => {});
  advance.current = () => goTo(step + 1);

  useLayoutEffect(() => {
    if (step >= last) setPlaying(false);
    const timer =
      playing && ready && step < last ? setTimeout(() => advance.current(), STEP_MS / speed) : undefined;
    return () => clearTimeout(timer);
  }, [playing, ready, step, speed]);

  return (
    <div class="transport">
      <Button
        icon="back"
        label="Previous step"
        whyNot={step === 0 && "This is the start."}
        onClick={() => goTo(step - 1)}
      />
      <Button
        kind="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        whyNot={step === last && "This is the latest step."}
        onClick={() => setPlaying(!playing)}
      />
      <Button
        icon="forward"
        label="Next step"
        whyNot={step === last && "This is the latest step."}
        onClick={() => goTo(step + 1)}
      />
      <input
        class="grow"
        type="range"
        aria-label="Step"
        aria-valuetext={`${step} of ${last}`}
        max={last}
        value={step}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <select
        aria-label="Speed"
        value={String(speed)}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={String(each)}>
            {each === 0.5 ? "½" : each}×
          </option>
        ))}
      </select>
      {children}
    </div>
  );
}
