import "./room.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { GameRoomPanel } from "../games/GameExtras";
import type { GameInfo } from "../generated/api";
import { offeredBy } from "../lobby/options/offered";
import { SaveLinkPrompt } from "../me/PrivateLink";
import type { RoomConnection } from "../net/roomConnection";
import { Button } from "../ui/controls/Button";
import { Scroller } from "../ui/controls/Scroller";
import { LoadingOrError } from "../ui/LoadingOrError";
import { NarrowPage } from "../ui/NarrowPage";
import { Sheet } from "../ui/overlays/Sheet";
import { remove } from "../ui/storage";
import { stayIn } from "./entering/Calls";
import { CodeForm } from "./entering/Door";
import { Invitation } from "./Invitation";
import { Namesake } from "./Namesake";
import { GuestsGame, HostsGame } from "./NextGame";
import { People } from "./People";
import { RunningGames } from "./RunningGames";
import { Start } from "./Start";
import { isHost, personIn, type RoomSession, useRoom } from "./session";
import { Chat, LatestLine } from "./sheets/Chat";
import { RoomMenu } from "./sheets/RoomMenu";
import { Standings } from "./sheets/Standings";

export interface RoomProps extends RoomSession {
  /** Everybody who is in the room on this device. */
  here: RoomSession[];
  games: GameInfo[];
}

/** `#/room/ID`. */
export function RoomPage({ route: [id = ""], games }: { route: string[]; games: GameInfo[] }) {
  const { connections, here, session } = useRoom(id);
  const refused = connections.every(({ refusal }) => refusal);
  useLayoutEffect(() => {
    if (session) stayIn(id);
  }, [id, session?.room.seq]);
  if (session) return <Room {...session} here={here} games={games} />;
  if (!refused) return <LoadingOrError />;
  return <NotIn {...connections[0]} />;
}

function NotIn({ refusal, room }: Partial<Pick<RoomConnection, "refusal" | "room">>) {
  useLayoutEffect(() => remove("room"), []);
  if (refusal?.code === "no_such_room" || refusal?.code === "damaged")
    return <LoadingOrError error={refusal} />;
  return (
    <NarrowPage title="You are not in this room">
      <section class="panel stack">
        <p role="alert">
          {room && "The host has removed you, or you left on another device. "}To come in, you need the code
          that the room has now.
        </p>
        <CodeForm />
      </section>
    </NarrowPage>
  );
}

function Room(props: RoomProps) {
  const { room, connection, games, here } = props;
  const [sheet, setSheet] = useState<"menu" | "chat" | "standings" | null>(null);
  const close = () => setSheet(null);
  const planned = games.find(({ name }) => name === room.next.game) ?? (games[0] as GameInfo);
  const game = offeredBy(planned, room.next.outline);
  const finished = room.tables.filter(({ status }) => status === "over").length;
  return (
    <div class="game-room before-start" data-room={game.name}>
      {here.some((it) => !it.connection.live) && (
        <p class="offline" role="alert">
          Connection lost. Reconnecting…
        </p>
      )}
      <main class="green-room" data-seq={room.seq}>
        <header class="row" data-band="top">
          <Button kind="quiet" icon="menu" label="Menu" onClick={() => setSheet("menu")} />
          <h1 class="grow clip">
            <bdi>{room.name}</bdi>
          </h1>
          <Button kind="quiet" icon="chart" onClick={() => setSheet("standings")}>
            Standings
          </Button>
        </header>
        <LatestLine {...props} onOpen={() => setSheet("chat")} />
        <Scroller class="grow" label="The room" data-band="room">
          <div class="columns">
            <div class="stack">
              <SaveLinkPrompt
                personKey={connection.token}
                news={finished}
                coming={personIn(room, room.you)?.for_keeps && "the cards that you trade for"}
              />
              <Namesake {...props} />
              <RunningGames {...props} />
              {isHost(props) && <Invitation {...props} />}
              {!isHost(props) && <GuestsGame {...props} game={game} />}
              <GameRoomPanel {...props} />
            </div>
            <People {...props} />
          </div>
        </Scroller>
        {/* It stays put, however many people arrive above it. */}
        <footer class="stack" data-band="start">
          {isHost(props) && <HostsGame {...props} game={game} />}
          <Start {...props} game={game} />
        </footer>
      </main>
      {sheet === "menu" && <RoomMenu {...props} onClose={close} />}
      {sheet === "standings" && <Standings {...props} onClose={close} />}
      {sheet === "chat" && (
        <Sheet title="Chat" onClose={close}>
          <Chat {...props} />
        </Sheet>
      )}
    </div>
  );
}
