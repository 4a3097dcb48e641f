import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { DraftMode } from "../../../ui/controls/DraftMode";
import { Switch } from "../../../ui/controls/Switch";
import { Canvas, type Pen } from "./Canvas";
import type { Painted } from "./map";
import { Photo, PhotoSliders, pinched, type Tracing } from "./tracing";

interface Props {
  start: Tracing;
  isNew: boolean;
  hexes: Painted[];
  onDone: (tracing: Tracing | undefined, clear: boolean) => void;
  onCancel: () => void;
}

/** Moving a photo until its hexes lie under the sheet's. */
export function LineUp({ start, isNew, hexes, onDone, onCancel }: Props) {
  const [tracing, setTracing] = useState(start);
  const [clear, setClear] = useState(isNew);
  const hand: Pen = {
    down() {},
    move: (from, to) => setTracing((it) => ({ ...it, x: it.x + to.x - from.x, y: it.y + to.y - from.y })),
    pinch: (...fingers) => setTracing((it) => pinched(it, ...fingers)),
    up() {},
  };
  return (
    <DraftMode title="Line up the photo" class="board-tab" onCancel={onCancel}>
      <p class="small">Drag, pinch and twist it until its hexes match the lines. It stays in this browser.</p>
      <Canvas hexes={clear ? [] : hexes} faulty={[]} pen={hand}>
        <Photo tracing={tracing} />
      </Canvas>
      <PhotoSliders tracing={tracing} onChange={setTracing} />
      {isNew && hexes.length > 0 && (
        <Switch label="Start from an empty board" on={clear} onChange={setClear} />
      )}
      <div class="action-bar">
        <Button onClick={() => setTracing({ ...tracing, turn: tracing.turn + 30 })}>Turn 30°</Button>
        {!isNew && <Button onClick={() => onDone(undefined, false)}>Remove it</Button>}
        <Button kind="primary" onClick={() => onDone(tracing, clear && hexes.length > 0)}>
          Done
        </Button>
      </div>
    </DraftMode>
  );
}
