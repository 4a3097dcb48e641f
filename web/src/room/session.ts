import type { PersonState, RoomGame, RoomState } from "../generated/rooms";
import { hasOwnKey, ownKey, sharedPeople } from "../net/people";
import { type RoomConnection, useRoomConnections } from "../net/roomConnection";
import { toastError } from "../ui/overlays/Toast";
import { load, save, useSaved } from "../ui/storage";

/** One local member's room: its state, and the connection to it. */
export interface RoomSession {
  room: RoomState;
  connection: RoomConnection;
}

/** For each room, the names of those who are in it on this device, besides its own person. */
type Sharers = Record<string, string[]>;

export function addSharer(id: string, name: string): void {
  const all = load<Sharers>("room-sharers", {});
  save("room-sharers", { ...all, [id]: [...new Set([...(all[id] ?? []), name])] });
}

/** The room as each of this device's people has it, the host first. `connections` includes any that failed. */
export function useRoom(id: string | null | undefined) {
  const [sharers] = useSaved<Sharers>("room-sharers", {});
  useSaved("person", "");
  const others = sharedPeople().filter(({ name }) => sharers[id ?? ""]?.includes(name));
  const connections = useRoomConnections(id, [
    ...(hasOwnKey() ? [ownKey()] : []),
    ...others.map(({ key }) => key),
  ]);
  const here = connections.flatMap((connection): RoomSession[] =>
    connection.room && !connection.refusal ? [{ room: connection.room, connection }] : [],
  );
  return { connections, here, session: here.find(isHost) ?? here[0] };
}

export const isHost = ({ room }: RoomSession) => room.you === room.host;
export const personIn = (room: RoomState, id: string | null): PersonState | undefined =>
  room.people.find((person) => person.id === id);
export const runningGames = (room: RoomState): RoomGame[] =>
  room.tables.filter(({ status }) => status === "playing");

/** A button's handler that makes one call to the room, and says so if it is refused. */
export const roomCall =
  ({ connection }: RoomSession, method: string, path: string, body?: unknown) =>
  () =>
    connection.call(method, path, body).catch(toastError);

/** The running games in which somebody on this device has a seat. */
export const ownGames = (here: RoomSession[]): RoomGame[] =>
  here.flatMap(({ room }) => runningGames(room).filter(({ seat }) => seat !== null));

/** A room's link as people would type it, and the same without its code. */
export const shortAddress = (url: string) => url.replace(/^https?:\/\//, "");
export const serverAddress = (url: string) => shortAddress(url).replace(/\/[^/]*$/, "");
