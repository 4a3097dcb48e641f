import "./game.css";
import type { ComponentChildren } from "preact";
import { namesOf } from "../../games/screens";
import type { GameInfo } from "../../generated/api";
import { Countdown } from "../../table/status/Countdown";
import { useTalk } from "../../table/talk/useTalk";
import { useFlights } from "../../table/useFlights";
import { Badge } from "../../ui/graphics/Badge";
import { classes, count } from "../../ui/text";
import { Fit } from "../Fit";
import { JoinCorner, type WayIn } from "../Join";
import type { LoadedTable, Shot } from "../pacing/tableFeed";
import { Result } from "./Result";

/** How far back to look for an event that is worth a line. */
const RECENT = 30;
const MOST_NAMED = 3;

interface Props extends LoadedTable {
  shot: Shot;
  games: GameInfo[];
  wayIn: WayIn;
  heardAt: number;
  /** More to say of the result. */
  remark?: string;
}

/** The table's own news, such as a take-back, if no move has followed it. */
function latestNote({ table, play }: LoadedTable): string | false {
  const note = table.notes.at(-1);
  return !!note && note.seq > (play.events.at(-1)?.seq ?? 0) && note.text;
}

/** The event that has the screen or, between beats, the latest since the last heading. */
function latestLine({ screens }: LoadedTable, { play, event }: Shot): ComponentChildren {
  const remembered = play.events.slice(screens.forgottenEvents?.(play) ?? 0).slice(-RECENT);
  for (const each of event ? [event] : remembered.reverse()) {
    if (screens.isHeading(each)) break;
    const line = screens.describe(each, play);
    if (line) return line;
  }
  return null;
}

/** Those whom the game waits for in vain. */
function absences({ table, play }: LoadedTable): string | false {
  const gone = table.actors.filter((seat) => {
    const { kind, stand_in, connected, absent } = table.seats[seat] ?? {};
    return kind === "human" && !stand_in && !connected && absent;
  });
  const who = gone.length > MOST_NAMED ? count(gone.length, "player") : namesOf(play, gone);
  return gone.length > 0 && `${who} ${gone.length > 1 ? "are" : "is"} not connected`;
}

/** One table: its game's scene, over a band that says who is waited for. */
export function GameShow({ shot, wayIn, heardAt, games, remark, ...loaded }: Props) {
  const { table, screens, stage } = loaded;
  const { play, event, step, spotlit } = shot;
  useFlights(screens, play);
  const over = table.status === "over";
  const showsResult = over && !event;
  const paused = table.paused && !over;
  const title = games.find(({ name }) => name === table.game)?.title;
  const ending = table.abandoned ? "The game was abandoned" : showsResult && screens.ending(play);
  // During a big moment, the game's next step could give its outcome away.
  const hushed = spotlit || !!play.view.ending;
  const line =
    !spotlit &&
    !showsResult &&
    ((!event && !paused && latestNote(loaded)) || (!stage.tellsEvents && latestLine(loaded, shot)));
  const busy = spotlit && !showsResult;
  const { bubble } = useTalk(table, busy ? 0 : event ? (play.events.at(-1)?.seq ?? 0) : Infinity);
  const said = !busy && bubble;
  const absent = !hushed && !over && absences(loaded);
  return (
    <>
      <div class={classes("tv-scene", paused && "paused")} data-seq={play.events.at(-1)?.seq}>
        {showsResult ? (
          <Result {...loaded} games={games} remark={remark} />
        ) : (
          <stage.Scene {...{ play, event, step }} />
        )}
      </div>
      {paused && <h2 class="tv-stamp tv-paused">Paused</h2>}
      <footer class="tv-footer">
        <Countdown table={table} heardAt={heardAt} />
        <div>
          <Fit most={48} class="tv-prompt">
            {ending || (paused ? "The game is paused" : hushed ? title : screens.prompt(play))}
            {absent && <span class="warning"> · {absent}</span>}
          </Fit>
          {said && (
            <Fit most={42} class="tv-said">
              <Badge badge={said.badge} /> <bdi>{said.name}</bdi>: {said.text}
            </Fit>
          )}
          {line && !said && (
            <Fit most={36} class="tv-latest">
              {line}
            </Fit>
          )}
        </div>
        <JoinCorner {...wayIn} />
      </footer>
    </>
  );
}
