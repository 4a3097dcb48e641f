import { useMemo, useState } from "preact/hooks";
import type { CommonView, Play, Screens, Shapes } from "../games/screens";
import type { Frame, Replay } from "../generated/api";
import { SharedLink } from "../lobby/invite/Links";
import type { LogLine } from "../table/log/LogAndChat";
import { useLog } from "../table/log/useLog";
import { Headline, whoWon } from "../table/result/Headline";
import { TopBar } from "../table/TopBar";
import { useFlights } from "../table/useFlights";
import { Button, Link } from "../ui/controls/Button";
import { Icon } from "../ui/graphics/Icon";
import { useWide } from "../ui/hooks/useWide";
import { Sheet } from "../ui/overlays/Sheet";
import { toast } from "../ui/overlays/Toast";
import { classes, isolated } from "../ui/text";
import { Hands } from "./Hands";
import { readViewpoint, type Viewpoint } from "./place";
import { ScoreChart } from "./ScoreChart";
import { Transport } from "./Transport";

interface Props {
  replay: Replay;
  frame: Frame;
  screens: Screens<Shapes>;
  viewpoint: Viewpoint;
  /** The one seat that may be called "you". */
  me: number | null;
  back: string;
  /** This place, for sharing. */
  link: string;
  uploaded: boolean;
  /** The step that was asked for. The frame may still be an earlier one. */
  step: number;
  goTo: (step: number) => void;
  watchFrom: (viewpoint: Viewpoint) => void;
}

function playOf(replay: Replay, frame: Frame): Play<Shapes> {
  return {
    view: { ...(frame.view as CommonView), legal: [] },
    preview: frame.preview,
    components: replay.components,
    seats: replay.seats,
    events: (replay.events as Play<Shapes>["events"]).filter(({ seq }) => seq <= frame.move),
    movedAt: frame.move - 0.5, // so that this move's changes are marked
    draftKey: "",
    async send() {
      toast("This is a replay.");
      return false;
    },
  };
}

export function ReplayPlayer(props: Props) {
  const { replay, frame, screens, viewpoint, me, step, goTo } = props;
  const [sheet, setSheet] = useState<"scores" | "share" | "result" | null>(null);
  const close = () => setSheet(null);
  const wide = useWide();
  const play = useMemo(() => playOf(replay, frame), [replay, frame]);
  const board = useMemo(() => <screens.Table key={play.view.seat} play={play} />, [screens, play]);
  useFlights(screens, play);
  const lines = useLog(screens, play);

  const nameOf = (from: Viewpoint) => {
    if (typeof from === "string") return from === "open" ? "All hands open" : "No hands";
    return from === me ? "Your seat" : `${isolated(replay.seats[from]?.name)}’s seat`;
  };
  const over = !!play.view.ending;
  const cutShort = replay.public && frame.move === replay.steps.at(-1)?.move;
  const chart = <ScoreChart replay={replay} step={step} onStep={goTo} />;
  const result = over && (
    <Button kind="primary" onClick={() => setSheet("result")}>
      See the result
    </Button>
  );
  const viewpoints = replay.public && (
    <div class="viewpoints">
      <Icon name="eye" />
      <select
        aria-label="Watch from"
        value={String(viewpoint)}
        onChange={(event) => props.watchFrom(readViewpoint(event.currentTarget.value))}
      >
        {(["table", "open", ...replay.seats.keys()] as const).map((from) => (
          <option key={from} value={String(from)}>
            {nameOf(from)}
          </option>
        ))}
      </select>
    </div>
  );

  return (
    <div class={`table-page replay ${replay.game}`} data-move={frame.move}>
      <main>
        <h1 class="unseen">Replay</h1>
        <TopBar
          start={<Link kind="quiet" icon="back" label="Back" href={props.back} />}
          above={`Replay · ${nameOf(viewpoint)}`}
          prompt={over ? whoWon(play) : cutShort ? "The game stopped here, unfinished" : screens.prompt(play)}
        >
          <Button
            kind="quiet"
            icon="share"
            class="share"
            whyNot={!replay.public && "A replay can be shared once its game is over."}
            onClick={() => setSheet("share")}
          >
            Share
          </Button>
        </TopBar>
        {board}
        <footer class="replay-foot" data-band="news">
          {frame.hands.length > 0 && <Hands {...{ screens, play, viewpoint, wide }} views={frame.hands} />}
          {!wide && (
            <div class="table-tools">
              <button type="button" class="ticker row" onClick={() => setSheet("scores")}>
                <Icon name="chart" label="Scores and log:" />
                <span class="grow" role="status">
                  {over
                    ? screens.ending(play)
                    : (caption(lines, frame.move) ?? "The game is about to start.")}
                </span>
              </button>
              {result}
              {viewpoints}
            </div>
          )}
          <Transport
            last={replay.steps.length - 1}
            ready={replay.steps[step]?.move === frame.move}
            {...{ step, goTo }}
          >
            {wide && viewpoints}
            {wide && result}
          </Transport>
        </footer>
      </main>
      {wide && (
        <aside class="side stack" aria-label="Scores and log">
          {chart}
          <Log lines={lines} move={frame.move} />
        </aside>
      )}
      {sheet === "scores" && (
        <Sheet title="Scores and log" onClose={close}>
          {chart}
          <Log lines={lines} move={frame.move} />
        </Sheet>
      )}
      {sheet === "result" && over && (
        <Sheet title={screens.ending(play)} onClose={close}>
          <Headline screens={screens} play={play} />
        </Sheet>
      )}
      {sheet === "share" && (
        <Sheet title="Share this replay" onClose={close}>
          <p class="muted">
            The link opens at this step and from this viewpoint. Anybody who has it can watch from any seat.
            {props.uploaded && " It works for a day at most, as the server does not keep an opened record."}
          </p>
          <SharedLink place={props.link} label="Link" />
        </Sheet>
      )}
    </div>
  );
}

/** A move's first line says what was done, and the rest what followed from it. */
function caption(lines: LogLine[], move: number) {
  const told = lines.filter(({ kind }) => !kind);
  return move ? (told.find(({ seq }) => seq === move) ?? told.at(-1))?.content : undefined;
}

function Log({ lines, move }: { lines: LogLine[]; move: number }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="lines latest-first" role="log" aria-label="Log" tabIndex={0}>
      {lines
        .slice(-80)
        .reverse()
        .map(({ key, seq, kind, content }) => (
          <p key={key} class={classes(kind, seq === move && "new")}>
            {content}
          </p>
        ))}
    </div>
  );
}
