import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameInfo } from "../generated/api";
import { toast } from "../ui/Toast";
import { Connection, type Snapshot } from "./connection";
import { Door } from "./Door";
import { GamePage } from "./GamePage";
import { Lobby } from "./Lobby";
import { Notice } from "./Notice";
import { forgetSeat, tokenFor } from "./seats";

interface Props {
  id: string;
  invite: string | undefined;
  games: GameInfo[];
}

export function TablePage(props: Props) {
  const [token, setToken] = useState(() => tokenFor(props.id));
  return <Followed key={token} {...props} token={token} onToken={setToken} />;
}

interface FollowedProps extends Props {
  token: string | null;
  onToken: (token: string | null) => void;
}

function Followed({ id, invite, games, token, onToken }: FollowedProps) {
  const [{ table, live, refusal }, setSnapshot] = useState<Snapshot>({
    table: null,
    live: false,
    refusal: null,
  });
  const connection = useMemo(() => new Connection(id, token, setSnapshot), [id, token]);
  useEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);

  const unseated = refusal?.code === "bad_token";
  useEffect(() => {
    if (!unseated) return;
    toast("You no longer have a seat at this table.");
    forgetSeat(id);
    onToken(null);
  }, [unseated, id, onToken]);

  const game = games.find(({ name }) => name === table?.game);
  if (refusal || !table || !game) return <Notice error={unseated ? null : refusal} />;
  return (
    <>
      {!live && (
        <p class="offline" role="alert">
          Connection lost. Reconnecting…
        </p>
      )}
      {table.status !== "lobby" ? (
        <GamePage table={table} game={game} connection={connection} />
      ) : table.seat === null ? (
        <Door table={table} game={game} invite={invite} onSeated={onToken} />
      ) : (
        <Lobby table={table} game={game} connection={connection} />
      )}
    </>
  );
}
