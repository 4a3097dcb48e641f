import { useEffect, useMemo, useState } from "preact/hooks";
import { GAMES } from "../games/registry";
import type { GameInfo, TableState } from "../generated/api";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { toastError } from "../ui/Toast";
import { classes } from "../ui/text";
import type { Connection } from "./connection";
import { chatLine, Feed, type Line } from "./Feed";
import { Finale } from "./Finale";
import { Menu } from "./Menu";
import { Notice } from "./Notice";
import { isWaitedFor, type Play, type Screens, type Shapes } from "./play";
import { useAnswer } from "./useAnswer";

interface Props {
  table: TableState;
  game: GameInfo;
  connection: Connection;
}

export function GamePage(props: Props) {
  const { table, connection } = props;
  const { value, error } = useAnswer(() =>
    Promise.all([GAMES[table.game]?.load(), connection.call<unknown>("GET", "/components")]),
  );
  const [screens, components] = value ?? [];
  return screens ? <Seated {...props} screens={screens} components={components} /> : <Notice error={error} />;
}

function useWide(): boolean {
  const query = useMemo(() => matchMedia("(min-width: 1100px)"), []);
  const [wide, setWide] = useState(query.matches);
  useEffect(() => {
    const follow = () => setWide(query.matches);
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, [query]);
  return wide;
}

/** Each event is put into words once, however long the game. */
function useLog(screens: Screens<Shapes>, play: Play<Shapes>): Line[] {
  const [log] = useState({ read: 0, lines: [] as Line[] });
  for (const event of play.events.slice(log.read)) {
    const content = screens.describe(event, play);
    const kind = screens.isHeading(event) ? "heading" : undefined;
    if (content) log.lines.push({ key: `event-${log.read}`, seq: event.seq, content, kind });
    log.read++;
  }
  return log.lines;
}

function Seated(props: Props & { screens: Screens<Shapes>; components: unknown }) {
  const { table, game, connection, screens, components } = props;
  const [sheet, setSheet] = useState<"rule" | "feed" | "menu" | null>(null);
  const [readTo, setReadTo] = useState(table.seq);
  const [sending, setSending] = useState(0);
  const wide = useWide();
  const play = useMemo(
    (): Play<Shapes> => ({
      view: table.view as Shapes["view"],
      preview: table.preview,
      components,
      seats: table.seats,
      events: table.events as Play<Shapes>["events"],
      movedAt: table.moved_at,
      async send(...actions) {
        setSending((moves) => moves + 1);
        const played = await connection.move(actions).catch(toastError);
        setSending((moves) => moves - 1);
        return played === true;
      },
    }),
    [table, components, connection],
  );
  const lines = useLog(screens, play);

  const over = table.status === "over";
  const waited = isWaitedFor(play.view);
  const botsNext = table.seats[table.actors[0] ?? -1]?.kind !== "human" && !over;
  const unread = table.chat.filter(({ seq, seat }) => seq > readTo && seat !== table.seat);
  const latest = unread.map(chatLine).at(-1) ?? lines.findLast((line) => !line.kind);
  const rule = screens.rule(play);
  const feed = <Feed table={table} connection={connection} lines={lines} />;
  const close = () => setSheet(null);
  const skip = botsNext && table.seat !== null && table.pace !== "instant" && (
    <Button
      kind="quiet"
      icon="skip"
      class="skip"
      onClick={() => connection.call("POST", "/skip").catch(toastError)}
    >
      Skip
    </Button>
  );

  useEffect(() => {
    document.title = `${waited ? "Your turn · " : ""}${game.title}`;
    return () => {
      document.title = "Greenroom";
    };
  }, [waited, game]);

  return (
    <div class={`table-page ${table.game}`} data-seq={table.seq} data-sending={String(sending > 0)}>
      <main>
        <header class={classes("top", waited && "yours")}>
          <Button kind="quiet" icon="menu" label="Menu" onClick={() => setSheet("menu")} />
          <p class="prompt grow" role="status">
            {over ? screens.ending(play) : screens.prompt(play)}
          </p>
          {skip}
          <Button kind="quiet" icon="help" label="The rule for this step" onClick={() => setSheet("rule")} />
        </header>
        {!wide && (
          <button type="button" class="ticker row" aria-label="Log and chat" onClick={() => setSheet("feed")}>
            <span class="grow clip">{latest?.content}</span>
            <span class={classes("pill", unread.length > 0 && "yours")}>
              {unread.length ? `${unread.length} new` : "Log · Chat"}
            </span>
          </button>
        )}
        {over ? (
          <Finale table={table} connection={connection} screens={screens} play={play} />
        ) : (
          <screens.Table play={play} />
        )}
      </main>
      {wide && (
        <aside class="side stack" aria-label="Log and chat">
          <h2 class="tape">Log and chat</h2>
          {feed}
        </aside>
      )}
      {sheet === "feed" && (
        <Sheet
          title="Log and chat"
          onClose={() => {
            setReadTo(table.seq);
            close();
          }}
        >
          {feed}
        </Sheet>
      )}
      {sheet === "rule" && (
        <Sheet title={rule.title} onClose={close}>
          <p>{rule.text}</p>
          <details>
            <summary>How to play, from the top</summary>
            <div class="prose stack">
              <screens.HowToPlay play={play} />
              <p class="small muted">{game.credit}. Greenroom is unofficial.</p>
            </div>
          </details>
        </Sheet>
      )}
      {sheet === "menu" && <Menu table={table} game={game} connection={connection} onClose={close} />}
    </div>
  );
}
