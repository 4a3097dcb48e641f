import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { playTune, type Tune } from "../../../sound";
import { Button } from "../../../ui/controls/Button";
import { useSaved } from "../../../ui/storage";

/** A button that has a band play. They stop when it goes. */
export function ListenButton({ tune, children }: { tune: Tune; children: ComponentChildren }) {
  const [muted] = useSaved("muted", false);
  const stop = useRef(() => {});
  useEffect(() => () => stop.current(), []);
  return (
    <Button
      icon="play"
      whyNot={muted && "The sound is muted."}
      onClick={() => {
        stop.current = playTune(tune);
      }}
    >
      {children}
    </Button>
  );
}
