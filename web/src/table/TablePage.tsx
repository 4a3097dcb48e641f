import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameInfo } from "../generated/api";
import { BotSetup } from "../lobby/BotSetup";
import { JoinScreen } from "../lobby/JoinScreen";
import { Lobby } from "../lobby/Lobby";
import { goToNext } from "../lobby/NextGame";
import { offeredBy } from "../lobby/options/offered";
import { Connection } from "../net/connection";
import { findSeats, forgetToken, personAt, tokensAt } from "../net/seats";
import { useAsync } from "../net/useAsync";
import { lazyPage } from "../ui/Lazy";
import { LoadingOrError } from "../ui/LoadingOrError";
import { toast } from "../ui/overlays/Toast";
import { useSaved } from "../ui/storage";
import { classes, isolated } from "../ui/text";
import { RoomAtTable, useRoomOfTable } from "./room/RoomAtTable";

const StartedGame = lazyPage(async () => (await import("./StartedGame")).StartedGame);

const SEAT_LOST = ["bad_token", "key_replaced"];

interface Props {
  id: string;
  invite: string | undefined;
  games: GameInfo[];
}

/** One connection for each person on this device or, with nobody seated, a spectator's. */
function useConnections(id: string, tokens: string[], watcher: string | null | undefined): Connection[] {
  const [, setChanges] = useState(0);
  const open = useMemo(() => new Map<string, Connection>(), []);
  // By name, as a watcher who is given a seat needs the game's events afresh.
  const wanted = new Map<string, string | null>(tokens.map((token) => [token, token]));
  if (!wanted.size && watcher !== undefined) wanted.set(`watching ${watcher}`, watcher);
  for (const [name, connection] of open) {
    if (wanted.has(name)) continue;
    connection.close();
    open.delete(name);
  }
  useEffect(
    () => () => {
      for (const connection of open.values()) connection.close();
    },
    [],
  );
  return [...wanted].map(([name, token]) => {
    let connection = open.get(name);
    if (!connection) {
      connection = new Connection(id, token, () => setChanges((changes) => changes + 1));
      open.set(name, connection);
      connection.open();
    }
    return connection;
  });
}

/** Whether a token that was saved for this table no longer has its seat. */
const isUnseated = ({ id, token, table, refusal }: Connection) =>
  tokensAt(id).some((it) => it === token) &&
  (SEAT_LOST.includes(refusal?.code ?? "") || table?.seat === null);

export function TablePage({ id, invite, games }: Props) {
  useSaved("seats", {});
  const [setUps] = useSaved<string[]>("bot-setups", []);
  const tokens = tokensAt(id);
  const [seating, setSeating] = useState("");
  // My people may have been seated from their room, or on another device.
  const { value: watcher } = useAsync(() => findSeats(id), `${seating} ${tokens.length}`);
  const connections = useConnections(id, tokens, watcher);
  const sessions = connections.flatMap((connection) => {
    const { table } = connection;
    const game = games.find(({ name }) => name === table?.game);
    return table && game ? [{ table, game: offeredBy(game, table.outline), connection }] : [];
  });
  const session = sessions.find(({ table }) => table.seat === table.host) ?? sessions[0];

  const here = useRoomOfTable(session?.table);
  const sitting = JSON.stringify([
    session?.table.seats.map(({ person }) => person),
    connections[0]?.refusal?.code,
  ]);
  useEffect(() => {
    if (session?.table.room) setSeating(sitting);
  }, [sitting]);

  // It stays shared when one of two people leaves, so that the other's hand is still covered.
  const shared = useRef(false);
  shared.current ||= connections.length > 1;

  const ended = connections.find(isUnseated)?.token;
  useEffect(() => {
    if (!ended) return;
    const who = shared.current && personAt(id, ended)?.name;
    toast(`${who ? `${isolated(who)} no longer has` : "You no longer have"} a seat at this table.`);
    forgetToken(id, ended);
  }, [ended]);

  // Follow to the next game only if the page was open when it was made. A later visitor wants this one.
  const next = session?.table.next;
  const wasHere = useRef(false);
  wasHere.current ||= next === null;
  useEffect(() => {
    if (next && (wasHere.current || (invite && session?.table.seat === null))) goToNext(id, next);
  }, [next]);

  const refusal = connections.find(({ refusal }) => refusal && !SEAT_LOST.includes(refusal.code))?.refusal;
  if (refusal || !session) return <LoadingOrError error={refusal} />;
  return (
    <div
      class={classes("game-room", session.table.status === "lobby" && "before-start")}
      data-room={session.table.game}
    >
      {sessions.some(({ connection }) => !connection.live) && (
        <p class="offline" role="alert">
          Connection lost. Reconnecting…
        </p>
      )}
      {session.table.status !== "lobby" ? (
        <RoomAtTable.Provider value={here}>
          <StartedGame sessions={sessions} several={shared.current} games={games} invite={invite} />
        </RoomAtTable.Provider>
      ) : session.table.seat === null ? (
        <JoinScreen {...session} invite={invite} />
      ) : setUps.includes(id) ? (
        <BotSetup {...session} here={sessions} />
      ) : (
        <Lobby {...session} here={sessions} />
      )}
    </div>
  );
}
