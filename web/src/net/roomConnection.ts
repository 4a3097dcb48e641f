import { useLayoutEffect, useState } from "preact/hooks";
import type { Done } from "../generated/api";
import type { RoomState } from "../generated/rooms";
import { type ApiError, call } from "./api";
import { StateStream } from "./stateStream";

/** One member's connection to a room, or a TV's. While it is open, they are in the room. */
export class RoomConnection {
  room: RoomState | null = null;
  live = false;
  /** Why this key cannot follow the room at all. */
  refusal: ApiError | null = null;
  readonly listeners = new Set<() => void>();
  readonly stream: StateStream<RoomState>;

  constructor(
    readonly id: string,
    readonly token: string,
  ) {
    const route = { path: `rooms/${id}`, token, hello: () => ({}), query: () => "" };
    this.stream = new StateStream<RoomState>(route, {
      since: () => 0,
      onState: (room) => this.update({ room }),
      onLive: (live) => live !== this.live && this.update({ live }),
      onRefusal: (refusal) => this.update({ refusal }),
    });
  }

  /** A call to one of the room's routes. */
  async call<T = Done>(method: string, path: string, body?: unknown): Promise<T> {
    const answer = await call<T>(`rooms/${this.id}${path}`, { method, body, token: this.token });
    if (method !== "GET") this.stream.refresh();
    return answer;
  }

  private update(change: Partial<Pick<this, "room" | "live" | "refusal">>): void {
    Object.assign(this, change);
    for (const listener of this.listeners) listener();
  }
}

/** Shared by every part of the page that follows a room, so that going from one to another drops nothing. */
const open = new Map<string, RoomConnection>();

function connectionTo(id: string, key: string): RoomConnection {
  const known = open.get(`${id} ${key}`);
  if (known) return known;
  const connection = new RoomConnection(id, key);
  open.set(`${id} ${key}`, connection);
  connection.stream.open();
  return connection;
}

function closeUnused(): void {
  for (const [name, connection] of open) {
    if (connection.listeners.size) continue;
    connection.stream.close();
    open.delete(name);
  }
}

/** Somebody has joined again with a key that had been refused. */
export function forgetRefusals(): void {
  for (const [name, { refusal }] of open) if (refusal) open.delete(name);
}

/** A connection to the room for each of those keys. */
export function useRoomConnections(id: string | null | undefined, keys: string[]): RoomConnection[] {
  const [, setChanges] = useState(0);
  const connections = id ? keys.map((key) => connectionTo(id, key)) : [];
  useLayoutEffect(() => {
    const listener = () => setChanges((changes) => changes + 1);
    for (const { listeners } of connections) listeners.add(listener);
    return () => {
      for (const { listeners } of connections) listeners.delete(listener);
      setTimeout(closeUnused);
    };
  });
  return connections;
}
