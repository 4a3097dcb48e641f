import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useHint } from "../coach";
import { isWaitedFor, type Play, type Screens, type Shapes } from "../games/screens";
import type { GameInfo } from "../generated/api";
import { MuteButton } from "../home/Preferences";
import { EditionNotice } from "../lobby/options/EditionNotice";
import type { Session } from "../net/session";
import { useUnrating } from "../record/useUnrating";
import { Button } from "../ui/controls/Button";
import { useWide } from "../ui/hooks/useWide";
import { Sheet } from "../ui/overlays/Sheet";
import { toastError } from "../ui/overlays/Toast";
import { classes } from "../ui/text";
import { OrdersSheet } from "./away/OrdersSheet";
import { Recap } from "./away/Recap";
import { botLine, LogAndChat, mergeLog } from "./log/LogAndChat";
import { LogAnnouncer } from "./log/LogAnnouncer";
import { useMuted } from "./log/muting";
import { useLog } from "./log/useLog";
import { Menu } from "./Menu";
import { SideTip, TableNews } from "./news/TableNews";
import { Ticker } from "./news/Ticker";
import { SeatBadge } from "./PlayerName";
import { RuleButton } from "./RuleButton";
import { ResultScreen } from "./result/ResultScreen";
import { Cheers, CrowdBar } from "./room/Crowd";
import { useOwnRoom, useRoomLines } from "./room/RoomAtTable";
import { Countdown } from "./status/Countdown";
import { SkipButton } from "./status/SkipButton";
import { TakeBackButton } from "./status/TakeBackButton";
import { TopBar } from "./TopBar";
import { Bubble } from "./talk/Bubble";
import { ReactButton, ReactionSheet, Reactions } from "./talk/Reactions";
import { Suspense } from "./talk/suspense";
import { useTalk } from "./talk/useTalk";
import { useFlights } from "./useFlights";

interface Props {
  session: Session;
  games: GameInfo[];
  screens: Screens<Shapes>;
  components: unknown;
  invite: string | undefined;
  /** On a shared device: whose seat this is, who else is here, whether others are looking, and the way to pass it on. */
  playingAs?: string | null;
  sharers?: Session[];
  discreet?: boolean;
  children?: ComponentChildren;
}

/** The top bar, alerts, log and sheets around a game's own screens. */
export function TableFrame({
  session,
  games,
  screens,
  components,
  invite,
  playingAs,
  sharers,
  discreet,
  children,
}: Props) {
  const { game, connection } = session;
  const inRoom = useOwnRoom(session.table);
  const table = useRoomLines(session.table, inRoom?.room);
  const [sheet, setSheet] = useState<"feed" | "menu" | "orders" | "react" | null>(null);
  const [readTo, setReadTo] = useState(table.seq);
  const [sending, setSending] = useState(0);
  const [suspense, setSuspense] = useState(false);
  const wide = useWide();

  async function track(move: Promise<boolean>): Promise<boolean> {
    setSending((moves) => moves + 1);
    const played = await move.catch(toastError);
    setSending((moves) => moves - 1);
    return played === true;
  }

  const seated = table.seat !== null && table.status === "playing";
  const plain = useMemo((): Play<Shapes> => {
    const view = table.view as Shapes["view"];
    const resting = table.abandoned || table.seats[table.seat ?? -1]?.stand_in;
    const events = table.events as Play<Shapes>["events"];
    return {
      view: resting ? { ...view, legal: [] } : view,
      preview: table.preview,
      components,
      seats: table.seats,
      events,
      // A spectator never moves, so the latest move is highlighted for them.
      movedAt: table.seat === null ? (events.at(-1)?.seq ?? 0) - 0.5 : table.moved_at,
      // By token, as a seat may pass to somebody else.
      draftKey: `${table.id} ${connection.token?.slice(0, 12) ?? "watching"}`,
      discreet,
      orders: seated ? (table.orders as Play<Shapes>["orders"]) : undefined,
      byTheDay: table.clock === "daily",
      howToPlay: game.how_to_play,
      connection,
      send: (...actions) => track(connection.move(actions, table, screens.opensBallot)),
    };
  }, [session.table, game, components, connection, discreet]);
  const { unrating, sheet: unratingSheet } = useUnrating(session);
  const { play, ...hint } = useHint(session, screens, plain, unrating);
  // The same element each time, so that a sheet or a move on its way does not draw the table again.
  const board = useMemo(
    () => (
      <Suspense.Provider value={setSuspense}>
        <screens.Table play={play} />
      </Suspense.Provider>
    ),
    [screens, play],
  );
  useFlights(screens, play);
  const log = useLog(screens, play);
  const talk = useTalk(table, suspense ? 0 : Infinity);
  const inSight = discreet ? log.slice(log.findLastIndex(({ kind }) => kind === "heading")) : log;
  const lines = [...inSight, ...talk.lines.map(botLine)];

  const over = table.status === "over";
  // Somebody who comes to a finished game goes straight to its result.
  const [ended, setEnded] = useState(over);
  const resultDelay = over && !ended && !table.abandoned ? (screens.resultDelayMs?.(play) ?? 0) : 0;
  useEffect(() => {
    const timer = resultDelay ? setTimeout(() => setEnded(true), resultDelay) : undefined;
    return () => clearTimeout(timer);
  }, [resultDelay]);
  // The vote may be carried from the menu, which would then hide the result.
  useEffect(() => setSheet((open) => (table.abandoned && open === "menu" ? null : open)), [table.abandoned]);
  const { heard } = useMuted(table);
  const told = mergeLog(table, lines, heard);
  const unread = heard.filter(({ seq, seat, reaction }) => seq > readTo && seat !== table.seat && !reaction);
  function show(next: typeof sheet) {
    if (sheet === "feed") setReadTo(Math.max(table.seq, ...heard.map(({ seq }) => seq)));
    setSheet(next);
  }
  const react = table.seat !== null && <ReactButton onClick={() => show("react")} />;
  const bubble = talk.bubble && <Bubble line={talk.bubble} />;
  const feed = (
    <LogAndChat table={table} connection={connection} lines={lines} renderGradually={!wide}>
      {react && (
        <Reactions session={session} kind="pictures">
          {react}
        </Reactions>
      )}
    </LogAndChat>
  );
  const close = () => show(null);
  const canOrder = seated && !discreet && (screens.Orders || play.byTheDay);
  const openOrders = canOrder ? () => setSheet("orders") : undefined;
  const tools = (
    <>
      {/* Beside my vote to abandon, it would seem to take that back. */}
      {!table.abandoning.some((seat) => seat === table.seat) && (
        <TakeBackButton
          table={table}
          onClick={() => unrating("Take it back", () => track(connection.takeBack(table)))}
        />
      )}
      <SkipButton {...session} />
      {hint.button}
      {children}
    </>
  );
  const showsResult = over && !resultDelay;
  // The result needs the room, and has no news but the chat.
  const quiet = showsResult && unread.length === 0;
  const ticker = (iconOnly: boolean, over: ComponentChildren) => (
    <Ticker lines={told} unread={unread.length} iconOnly={iconOnly} onOpen={() => setSheet("feed")}>
      {over}
    </Ticker>
  );

  return (
    <div
      class={classes("table-page", table.game, connection.retryError && "held-up")}
      data-seq={table.seq}
      data-sending={String(sending > 0)}
    >
      <main>
        <h1 class="unseen">{game.title}</h1>
        <TopBar
          start={<Button kind="quiet" icon="menu" label="Menu" onClick={() => setSheet("menu")} />}
          above={
            playingAs && (
              <b class="playing-as">
                <SeatBadge play={play} seat={table.seat ?? 0} /> Playing as <bdi>{playingAs}</bdi>
              </b>
            )
          }
          prompt={
            table.abandoned ? "The game was abandoned" : over ? screens.ending(play) : screens.prompt(play)
          }
          yours={play.view.legal.length > 0 && isWaitedFor(play.view)}
          bubble={!wide && quiet && bubble}
        >
          {resultDelay > 0 && <Button onClick={() => setEnded(true)}>See the result</Button>}
          <Countdown table={table} onClick={openOrders} />
          {wide && tools}
          {!wide && quiet && react}
          {!wide && quiet && (
            <Button kind="quiet" icon="chat" label="Log and chat" onClick={() => setSheet("feed")} />
          )}
          {wide && <MuteButton />}
          <RuleButton screens={screens} play={play} credit={game.credit} />
        </TopBar>
        <TableNews
          {...{ session, screens, play, log, react, bubble }}
          invite={invite}
          onOrders={openOrders}
          ticker={wide || quiet ? undefined : ticker}
          coach={wide || resultDelay ? undefined : hint}
        >
          {!wide && tools}
        </TableNews>
        {showsResult ? <ResultScreen {...session} games={games} screens={screens} play={play} /> : board}
        {inRoom && screens.hasCrowd && table.seat === null && !over && (
          <CrowdBar table={table} session={inRoom} />
        )}
        {inRoom && <Cheers table={table} room={inRoom.room} />}
        <LogAnnouncer lines={told} />
      </main>
      {wide && (
        <aside class="side stack" aria-label="Log and chat">
          {!resultDelay && hint.panel}
          <SideTip {...session} />
          <EditionNotice table={table} />
          <h2 class="tape">Log and chat</h2>
          {feed}
        </aside>
      )}
      {sheet === "react" && (
        <ReactionSheet session={session} onChat={wide ? undefined : () => setSheet("feed")} onClose={close} />
      )}
      {sheet === "feed" && (
        <Sheet title="Log and chat" onClose={close}>
          {feed}
        </Sheet>
      )}
      {unratingSheet}
      <Recap {...{ table, screens, play, told }} onLog={() => wide || setSheet("feed")} />
      {sheet === "orders" && canOrder && <OrdersSheet screens={screens} play={play} onClose={close} />}
      {sheet === "menu" && (
        <Menu
          {...session}
          sharers={sharers}
          noLookingBack={!over && screens.reliesOnMemory?.(play)}
          onOrders={openOrders}
          onClose={close}
        />
      )}
    </div>
  );
}
