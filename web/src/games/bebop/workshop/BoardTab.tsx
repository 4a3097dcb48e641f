import { useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { FileButton } from "../../../ui/controls/FileButton";
import { SegmentedControl } from "../../../ui/controls/SegmentedControl";
import { Sheet } from "../../../ui/overlays/Sheet";
import { toastError } from "../../../ui/overlays/Toast";
import { useSavedEntry } from "../../../ui/storage";
import { count } from "../../../ui/text";
import { isAt } from "../../../workshop/editor";
import { TextInput } from "../../../workshop/fields";
import { hexagon, type Point, RADIUS } from "../board/hexes";
import { Canvas, type Pen } from "./Canvas";
import { type BoardName, boardsOf, type Props, withoutBoard } from "./edition";
import { LineUp } from "./LineUp";
import { type Brush, hexUnder, inPlay, type Painted, painted, readMap, writeMap } from "./map";
import { inkOf, REGION_INKS } from "./Picture";
import { Photo, type Tracing, tracingOf, useTracing } from "./tracing";

type Tool = Brush | "move";

const TOOLS: [Tool, label: string, help: string][] = [
  ["normal", "Normal", "Tap or drag to paint normal hexes."],
  ["stage", "Stage", "Paint stage spaces. Those that touch are one stage."],
  ["vip", "VIP", "Tap to paint a VIP hex."],
  ["region", "Region", "Sets only how many players use a hex."],
  ["erase", "Erase", "Tap or drag to remove hexes."],
  ["move", "Move", "Drag to see more. Two fingers work with any tool."],
];
const REGIONS = [
  ["2", "2+"],
  ["3", "3+"],
  ["4", "4"],
] as const;

export function BoardTab({ name, ...props }: Props & { name: BoardName }) {
  const { id, edition, problem, change } = props;
  const plan = edition.boards[name] ?? { title: "", map: "" };
  const [tool, setTool] = useState<Tool>("normal");
  const [players = 2, setPlayers] = useSavedEntry<number>("bebop-region", id);
  const [naming, setNaming] = useState(false);
  const [tracing, keepTracing] = useTracing(id, name);
  const [aligned, setAligned] = useState<Tracing | null>(null);
  // A stroke is shown as it is drawn, and becomes one change when the finger lifts.
  const wet = useRef<Painted[] | null>(null);
  const [, setDabs] = useState(0);
  const hexes = wet.current ?? readMap(plan.map);
  const faulty = isAt(problem, ["boards", name]) ? (problem?.spots ?? []) : [];
  const setMap = (map: string) => change({ boards: { ...edition.boards, [name]: { ...plan, map } } });

  function dab(at: Point) {
    const hex = hexUnder(at);
    if (hex && tool !== "move") wet.current = painted(wet.current ?? hexes, hex, tool, players);
    setDabs((dabs) => dabs + 1);
  }
  const brush: Pen = {
    down: dab,
    move(from, to) {
      const steps = Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y)) / RADIUS);
      for (let step = 1; step <= steps; step++)
        dab({ x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps });
    },
    up(cancelled) {
      const map = wet.current && !cancelled ? writeMap(wet.current) : null;
      wet.current = null;
      setDabs((dabs) => dabs + 1);
      if (map !== null && map !== writeMap(readMap(plan.map))) setMap(map);
    },
  };
  const choosePhoto = (file: File) => tracingOf(file).then(setAligned, toastError);

  if (aligned) {
    const finish = (next: Tracing | undefined, clear: boolean) => {
      keepTracing(next);
      setAligned(null);
      if (clear) setMap("");
    };
    return (
      <LineUp
        start={aligned}
        isNew={!tracing}
        hexes={hexes}
        onDone={finish}
        onCancel={() => setAligned(null)}
      />
    );
  }

  return (
    <section class="board-tab" aria-label={plan.title}>
      <div class="row board-actions">
        <Button class="grow" icon="pencil" onClick={() => setNaming(true)}>
          <bdi class="clip">{plan.title || "No name"}</bdi>
        </Button>
        {tracing ? (
          <Button onClick={() => setAligned(tracing)}>Photo</Button>
        ) : (
          <FileButton accept="image/*" onFile={choosePhoto}>
            Add photo
          </FileButton>
        )}
        <Button whyNot={!hexes.length && "This board is empty."} onClick={() => setMap("")}>
          Clear
        </Button>
      </div>
      <Canvas hexes={hexes} faulty={faulty} pen={tool === "move" ? null : brush}>
        {tracing && <Photo tracing={tracing} />}
      </Canvas>
      <p class="small tool-help">
        {TOOLS.find(([it]) => it === tool)?.[2]}
        <span class="muted">
          With {players} players: {count(inPlay(hexes, "normal", players), "normal hex", "normal hexes")},{" "}
          {count(inPlay(hexes, "stage", players), "stage space")}.
        </span>
      </p>
      <div class="shortcuts">
        {TOOLS.map(([it, label]) => (
          <Button key={it} pressed={it === tool} onClick={() => setTool(it)}>
            <Swatch tool={it} players={players} />
            {label}
          </Button>
        ))}
      </div>
      <SegmentedControl
        label="Paint hexes used by this many players"
        choices={REGIONS}
        value={String(players)}
        onChange={(value) => setPlayers(Number(value))}
      />
      {naming && <BoardSheet {...props} name={name} onClose={() => setNaming(false)} />}
    </section>
  );
}

function Swatch({ tool, players }: { tool: Tool; players: number }) {
  const ink =
    tool === "normal" || tool === "stage" || tool === "vip"
      ? inkOf({ kind: tool, players } as Painted)
      : "none";
  const marks = {
    erase: "m-5-5 10 10m0-10L-5 5",
    move: "M-9 0H9M0-9V9m-3-3 3 3 3-3M-3-6 0-9 3-6M-6-3-9 0-6 3M6-3 9 0 6 3",
  };
  return (
    <svg class="swatch" viewBox="-11 -11 22 22" aria-hidden="true" fill="none" stroke="currentColor">
      {tool === "region" && <path d={hexagon(8)} stroke={REGION_INKS[players]} stroke-width="4" />}
      {tool !== "move" && <path d={hexagon(10)} fill={ink} />}
      {(tool === "erase" || tool === "move") && <path d={marks[tool]} stroke-width="1.6" />}
    </svg>
  );
}

function BoardSheet({
  name,
  edition,
  problem,
  change,
  onClose,
}: Props & { name: BoardName; onClose: () => void }) {
  const { boards } = edition;
  const plan = boards[name] ?? { title: "", map: "" };
  const other = name === "roomy" ? "tight" : "roomy";
  const alone = boardsOf(edition).length === 1;
  function addOrRemove() {
    onClose();
    change(
      alone
        ? { boards: { ...boards, [other]: { title: "Second board", map: plan.map } } }
        : withoutBoard(edition, name),
    );
  }
  return (
    <Sheet title="This board" onClose={onClose}>
      <div class="row">
        Name
        <TextInput
          label="The board’s name"
          value={plan.title}
          faulty={isAt(problem, ["boards", name, "title"])}
          onChange={(title) => change({ boards: { ...boards, [name]: { ...plan, title } } }, `${name} title`)}
        />
      </div>
      <p class="muted">An edition has one board or two.</p>
      <Button onClick={addOrRemove}>
        {alone ? "Add a second board, as a copy of this one" : "Remove this board"}
      </Button>
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </Sheet>
  );
}
