import type { GameInfo, SeatState, TableState } from "../generated/api";
import { toastError } from "../ui/overlays/Toast";
import type { Connection } from "./connection";

/** One local player's or spectator's table: its state, its game and the connection to it. */
export interface Session {
  table: TableState;
  game: GameInfo;
  connection: Connection;
}

type Arranged =
  "id" | "game" | "options" | "edition" | "outline" | "rules" | "latest_rules" | "seat" | "host";
type Switches = "pace" | "clock" | "hints" | "muted" | "voice_url";

/** As much of a session as a game's options need. A room's next game has it too. */
export interface Arranging {
  table: Pick<TableState, Arranged | Switches> & { seats: Pick<SeatState, "kind" | "name" | "stand_in">[] };
  game: GameInfo;
  connection: Pick<Connection, "call">;
}

/** A button's handler that makes one call to the table, and says so if it is refused. */
export function requestHandler(
  { connection }: Pick<Arranging, "connection">,
  method: string,
  path: string,
  body?: unknown,
) {
  return () => connection.call(method, path, body).catch(toastError);
}
