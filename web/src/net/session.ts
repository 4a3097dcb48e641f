import type { GameInfo, TableState } from "../generated/api";
import { toastError } from "../ui/overlays/Toast";
import type { Connection } from "./connection";

/** One local player's or spectator's table: its state, its game and the connection to it. */
export interface Session {
  table: TableState;
  game: GameInfo;
  connection: Connection;
}

/** A button's handler that makes one call to the table, and says so if it is refused. */
export function requestHandler(
  { connection }: Pick<Session, "connection">,
  method: string,
  path: string,
  body?: unknown,
) {
  return () => connection.call(method, path, body).catch(toastError);
}
