import { useEffect, useState } from "preact/hooks";
import { gameEntry } from "../games/registry";
import type { CommonView, Play, Screens, Shapes } from "../games/screens";
import type { Frame, Replay } from "../generated/api";
import { call } from "../net/api";
import { tokensAt } from "../net/seats";
import { useAsync } from "../net/useAsync";
import { LinkButton } from "../room/Links";
import { useLog } from "../table/log/useLog";
import { PlayerName } from "../table/PlayerName";
import { TopBar } from "../table/TopBar";
import { useFlights } from "../table/useFlights";
import { Button, Link } from "../ui/controls/Button";
import { useThrottled } from "../ui/hooks/useThrottled";
import { useWide } from "../ui/hooks/useWide";
import { LoadingOrError } from "../ui/LoadingOrError";
import { Sheet } from "../ui/overlays/Sheet";
import { toast } from "../ui/overlays/Toast";
import { ScoreChart } from "./ScoreChart";

const STEP_MS = 1100;
const FETCH_EVERY_MS = 150;

interface Props {
  source: "tables" | "records";
  id: string;
  /** From whose seat to start. */
  seat: string | undefined;
}

/** In a running game only the seat's own token opens its view, and this device may hold several. */
async function fetchAs<T>(path: string, tokens: string[]): Promise<T> {
  const [token, ...others] = tokens;
  return call<T>(path, { token }).catch((error) =>
    token ? fetchAs<T>(path, others) : Promise.reject(error),
  );
}

export function ReplayPage({ source, id, seat }: Props) {
  const [angle, setAngle] = useState(seat ?? "");
  const [wanted, setWanted] = useState<number | null>(null);
  const query = angle === "open" ? "?open_hands=true" : angle ? `?seat=${angle}` : "";
  const get = <T,>(path: string) => fetchAs<T>(`${source}/${id}/replay${path}${query}`, tokensAt(id));

  const index = useAsync(async () => {
    const replay = await get<Replay>("");
    return { replay, angle, screens: await gameEntry(replay.game).load() };
  }, angle);
  const { replay, screens } = index.value ?? {};
  // A finished game is watched from its start, and a running one looked back on from now.
  const move = wanted ?? (replay?.public ? 0 : Infinity);
  const step = replay?.steps.findLastIndex((it) => it.move <= move) ?? -1;
  // A drag along the slider would otherwise ask for every step that it passes.
  const number = useThrottled(replay?.steps[step]?.move, FETCH_EVERY_MS);
  const frame = useAsync(async () => {
    return number === undefined || index.value?.angle !== angle
      ? undefined
      : { ...index.value, ...(await get<Frame>(`/${number}`)) };
  }, `${number} ${index.value?.angle}`);

  const [shown, setShown] = useState(frame.value);
  if (frame.value && frame.value !== shown) setShown(frame.value);
  const error = index.error ?? frame.error;
  if (error || !replay || !screens || !shown) return <LoadingOrError error={error} />;
  const goTo = (to: number) =>
    setWanted(replay.steps[Math.max(0, Math.min(replay.steps.length - 1, to))]?.move ?? 0);
  return (
    <ReplayPlayer
      {...{ source, id, screens, step, goTo, angle, setAngle }}
      replay={shown.replay}
      frame={shown}
    />
  );
}

interface ReplayPlayerProps extends Omit<Props, "seat"> {
  replay: Replay;
  frame: Frame;
  screens: Screens<Shapes>;
  step: number;
  goTo: (step: number) => void;
  angle: string;
  setAngle: (angle: string) => void;
}

function ReplayPlayer({
  source,
  id,
  replay,
  frame,
  screens,
  step,
  goTo,
  angle,
  setAngle,
}: ReplayPlayerProps) {
  const [playing, setPlaying] = useState(false);
  const [charting, setCharting] = useState(false);
  const wide = useWide();
  const last = replay.steps.length - 1;
  const playFrom = (view: unknown): Play<Shapes> => ({
    view: { ...(view as CommonView), legal: [] },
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
  });
  const play = playFrom(frame.view);
  useFlights(screens, play);
  const lines = useLog(screens, play);

  useEffect(() => {
    if (step >= last) setPlaying(false);
    const timer = playing && step < last ? setTimeout(() => goTo(step + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, step]);

  const chart = <ScoreChart replay={replay} step={step} onStep={goTo} />;
  const share = replay.public && source === "tables" && (
    <LinkButton title="Share this replay" place={`replay/${id}`}>
      Anybody with this link can watch the game from any seat.
    </LinkButton>
  );
  const hands = frame.hands.length > 0 && (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul class="open-hands" aria-label="All hands" tabIndex={0}>
      {frame.hands.map((view, seat) => (
        <li key={seat}>
          <PlayerName play={play} seat={seat} />{" "}
          <screens.OpenHand play={playFrom(view)} publicView={play.view} />
        </li>
      ))}
    </ul>
  );
  return (
    <div class={`table-page replay ${replay.game}`} data-move={frame.move}>
      <main>
        <h1 class="unseen">Replay</h1>
        <TopBar
          start={
            <Link kind="quiet" icon="back" label="Back" href={source === "tables" ? `#/table/${id}` : "#/"} />
          }
          prompt={play.view.ending ? screens.ending(play) : screens.prompt(play)}
        >
          {!wide && <Button kind="quiet" icon="chart" label="Scores" onClick={() => setCharting(true)} />}
        </TopBar>
        {!wide && (
          <p class="ticker row" role="status">
            <span class="clip">{lines.findLast(({ kind }) => !kind)?.content}</span>
          </p>
        )}
        <screens.Table key={play.view.seat} play={play} />
        {hands}
        <footer class="transport">
          <input
            class="grow"
            type="range"
            aria-label="Step"
            aria-valuetext={`${step} of ${last}`}
            max={last}
            value={step}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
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
          {replay.public && (
            <select
              aria-label="Watch from"
              value={angle}
              onChange={(event) => setAngle(event.currentTarget.value)}
            >
              <option value="">No hands</option>
              <option value="open">All hands open</option>
              {replay.seats.map(({ name }, seat) => (
                <option key={seat} value={String(seat)}>
                  {name}’s seat
                </option>
              ))}
            </select>
          )}
        </footer>
      </main>
      {wide && (
        <aside class="side stack" aria-label="Scores and log">
          {chart}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div class="lines latest-first" role="log" aria-label="Log" tabIndex={0}>
            {lines
              .slice(-80)
              .reverse()
              .map(({ key, seq, kind, content }) => (
                <p key={key} class={seq === frame.move ? `new ${kind ?? ""}` : kind}>
                  {content}
                </p>
              ))}
          </div>
          {share}
        </aside>
      )}
      {charting && (
        <Sheet title="Scores" onClose={() => setCharting(false)}>
          {chart}
          {share}
        </Sheet>
      )}
    </div>
  );
}
