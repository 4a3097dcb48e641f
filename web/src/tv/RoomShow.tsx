import type { GameInfo, PageLink } from "../generated/api";
import type { RoomGame, RoomState } from "../generated/rooms";
import { useRoomConnections } from "../net/roomConnection";
import { type RoomSession, runningGames } from "../room/session";
import { Cheers, crowdFavourite } from "../table/room/Crowd";
import { RoomBetweenGames } from "./between/RoomBetweenGames";
import { Canvas, Notice } from "./Canvas";
import { GameShow } from "./game/GameShow";
import { TableStrip } from "./game/TableStrip";
import type { WayIn } from "./Join";
import { useDirector } from "./pacing/director";
import type { TableFeed } from "./pacing/tableFeed";
import { screenKey } from "./screenKey";
import { useLink } from "./useLink";

/** As many as a full room needs for the game with the smallest tables. */
const MOST_TABLES = 12;
/** Tables that began within this many seconds were started together. */
const TOGETHER_S = 2;

const DOOR_CLOSED = { title: "The door is closed", text: "Nobody can join until the host opens it again." };
const NO_CODE = {
  title: "Ask the host for the code",
  text: "It has changed, or has lapsed. The host can put it back on this TV.",
};

/** `#/show/ROOM`: a room's night, for a TV that has given its code. */
export function RoomShow({ id, games }: { id: string; games: GameInfo[] }) {
  const [connection] = useRoomConnections(id, [screenKey()]);
  if (connection?.refusal)
    return (
      <Notice title="This TV is not in the room">
        To show it here, open the room’s link and choose “This is a TV”.
      </Notice>
    );
  if (!connection?.room) return <Notice title="Tuning up…" />;
  return <Night room={connection.room} connection={connection} games={games} />;
}

/** The games that were started last, if that was tonight. */
function lastRound({ tables }: RoomState): RoomGame[] {
  const latest = Math.max(...tables.map(({ began_at }) => began_at));
  return tables.filter((it) => it.tonight && latest - it.began_at < TOGETHER_S).reverse();
}

function useWayIn({ room: { code, door_open }, connection }: RoomSession): WayIn {
  const link = useLink(async () => (code ? connection.call<PageLink>("GET", "/link") : undefined), code);
  if (!door_open) return { closed: DOOR_CLOSED };
  return code ? { code, link: link?.url.endsWith(code) ? link : undefined } : { closed: NO_CODE };
}

function Night({ games, ...session }: RoomSession & { games: GameInfo[] }) {
  const { room, connection } = session;
  const wayIn = useWayIn(session);
  const round = lastRound(room);
  const ended = round.filter(({ status }) => status === "over");
  // An earlier game that was left unfinished has the screen only while somebody is at it.
  const eligible = ({ id, loaded }: TableFeed) =>
    round.some((it) => it.id === id) ||
    !!loaded?.table.seats.some((it) => it.kind === "human" && it.connected);
  const ids = [...runningGames(room).slice(0, MOST_TABLES).reverse(), ...ended].map(({ id }) => id);
  const { feeds, running, featured, shot } = useDirector(ids, connection.token, eligible);

  if (!featured?.loaded || !shot) {
    const results = ended.flatMap(({ id }) => feeds.get(id)?.loaded ?? []);
    return (
      <Canvas game={room.next.game} offline={!connection.live}>
        <RoomBetweenGames room={room} games={games} wayIn={wayIn} results={results} />
      </Canvas>
    );
  }
  const { table } = featured.loaded;
  return (
    <Canvas game={table.game} offline={!connection.live || !featured.connection.live}>
      {running.length > 1 && <TableStrip feeds={running} featured={featured} />}
      <GameShow
        key={table.id}
        {...featured.loaded}
        {...{ shot, games, wayIn }}
        heardAt={featured.heardAt}
        remark={crowdFavourite(room, table.id)}
      />
      <Cheers table={table} room={room} />
    </Canvas>
  );
}
