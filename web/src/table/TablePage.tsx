import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameInfo } from "../generated/api";
import { Connection } from "../net/connection";
import { forgetToken, tokensAt } from "../net/seats";
import { JoinScreen } from "../room/JoinScreen";
import { Lobby } from "../room/Lobby";
import { goToNext } from "../room/NextGame";
import { TvLobby } from "../tv/TvLobby";
import { LoadingOrError } from "../ui/LoadingOrError";
import { toast } from "../ui/overlays/Toast";
import { useSaved } from "../ui/storage";
import { classes } from "../ui/text";
import { StartedGame } from "./StartedGame";

interface Props {
  id: string;
  invite: string | undefined;
  games: GameInfo[];
  /** Whether this is the TV, which never shows a hand. */
  tv?: boolean;
}

/** One connection for each person on this device or, with nobody seated, a spectator's. */
function useConnections(id: string, tokens: string[]): Connection[] {
  const [, setChanges] = useState(0);
  const open = useMemo(() => new Map<string | null, Connection>(), []);
  const wanted = tokens.length ? tokens : [null];
  for (const [token, connection] of open) {
    if (wanted.some((other) => other === token)) continue;
    connection.close();
    open.delete(token);
  }
  useEffect(
    () => () => {
      for (const connection of open.values()) connection.close();
    },
    [],
  );
  return wanted.map((token) => {
    let connection = open.get(token);
    if (!connection) {
      connection = new Connection(id, token, () => setChanges((changes) => changes + 1));
      open.set(token, connection);
      connection.open();
    }
    return connection;
  });
}

export function TablePage({ id, invite, games, tv }: Props) {
  useSaved("seats", {});
  const connections = useConnections(id, tv ? [] : tokensAt(id));
  const sessions = connections.flatMap((connection) => {
    const { table } = connection;
    const game = games.find(({ name }) => name === table?.game);
    return table && game ? [{ table, game, connection }] : [];
  });
  const session = sessions.find(({ table }) => table.seat === table.host) ?? sessions[0];

  const ended = connections.find(({ refusal }) => refusal?.code === "bad_token")?.token;
  useEffect(() => {
    if (!ended) return;
    toast("You no longer have a seat at this table.");
    forgetToken(id, ended);
  }, [ended]);

  // Follow to the next game only if the page was open when it was made. A later visitor wants this one.
  const next = session?.table.next;
  const wasHere = useRef(false);
  wasHere.current ||= next === null;
  useEffect(() => {
    if (next && (wasHere.current || tv || (invite && session?.table.seat === null))) goToNext(id, next);
  }, [next]);

  const refusal = connections.find(({ refusal }) => refusal && refusal.code !== "bad_token")?.refusal;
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
        <StartedGame
          sessions={sessions}
          several={connections.length > 1}
          games={games}
          invite={invite}
          tv={tv}
        />
      ) : tv ? (
        <TvLobby {...session} invite={invite} />
      ) : session.table.seat === null ? (
        <JoinScreen {...session} invite={invite} />
      ) : (
        <Lobby {...session} here={sessions} />
      )}
    </div>
  );
}
