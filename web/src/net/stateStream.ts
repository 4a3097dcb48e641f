import { immutableJSONPatch, type JSONPatchDocument } from "immutable-json-patch";
import type { Done } from "../generated/api";
import { ApiError, call } from "./api";

const PING_MS = 8000;
const ANSWER_MS = 1500;
const POLL_MS = 1200;
const FATAL = ["bad_token", "key_replaced", "not_member", "no_such_table", "no_such_room", "damaged"];

/** Where states come from. Its socket is at `live`, below the path. */
interface StreamRoute {
  path: string;
  token: string | null;
  hello(since: number): object;
  query(since: number): string;
}

interface StreamListener<State> {
  /** The last seq that is known. */
  since(): number;
  /** `since` is what was asked for when this state was requested. */
  onState(state: State, since: number): void;
  onLive(live: boolean): void;
  onRefusal(refusal: ApiError): void;
}

type Message<State> =
  | State
  | { type: "patch"; ops: JSONPatchDocument }
  | { type: "pong" }
  | { type: "done"; id: string; seq: number }
  | { type: "error"; id?: string; error: string; message: string };

/** Receives a table's or a room's states over a WebSocket or, while there is none, by polling. */
export class StateStream<State extends { type: "state" | "room" }> {
  private socket: WebSocket | null = null;
  /** The last state from this socket, to which its next patch applies. */
  private pushed: State | null = null;
  private readonly asked = new Map<string, (answer: Done | null) => void>();
  private pushing = false;
  private polling = false;
  private heardAt = 0;
  private failures = 0;
  private closed = false;
  private socketTimer: number | undefined;
  private pollTimer: number | undefined;

  constructor(
    private readonly route: StreamRoute,
    private readonly listener: StreamListener<State>,
  ) {}

  open(): void {
    for (const event of ["online", "offline", "visibilitychange"]) addEventListener(event, this.check);
    this.connect();
    // A proxy that blocks sockets may leave them hanging instead of refusing them.
    this.pollTimer = setTimeout(this.poll, POLL_MS);
  }

  close(): void {
    this.closed = true;
    for (const event of ["online", "offline", "visibilitychange"]) removeEventListener(event, this.check);
    clearTimeout(this.pollTimer);
    this.closeSocket();
  }

  /** Tests the connection, as a phone that slept may hold a socket that looks open and is not. */
  check = (event?: Event): void => {
    if (this.closed) return;
    if (event?.type === "offline" || Date.now() - this.heardAt > 2 * PING_MS) this.lost();
    else if (!this.pushing) this.poll();
    else this.ping();
  };

  /** Fetches the state after a change, unless the socket will push it. */
  refresh(): void {
    if (!this.pushing) this.poll();
  }

  /** Sends a move up the socket. Null means that it was refused there, or that its fate is not known. */
  send(move: { id: string }): Promise<Done | null> {
    if (!this.pushing) return Promise.resolve(null);
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        answer(null);
        this.check();
      }, ANSWER_MS);
      const answer = (done: Done | null) => {
        clearTimeout(timer);
        this.asked.delete(move.id);
        resolve(done);
      };
      this.asked.set(move.id, answer);
      this.socket?.send(JSON.stringify({ type: "move", ...move }));
    });
  }

  connect(): void {
    this.closeSocket();
    const url = new URL(`api/${this.route.path}/live`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    let since = 0;
    socket.onopen = () => {
      since = this.listener.since();
      socket.send(JSON.stringify({ type: "hello", token: this.route.token, ...this.route.hello(since) }));
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data), since);
    socket.onclose = () => this.lost();
    this.socket = socket;
    this.socketTimer = setTimeout(() => this.lost(), PING_MS);
  }

  private closeSocket(): void {
    clearTimeout(this.socketTimer);
    this.pushing = false;
    for (const answer of this.asked.values()) answer(null);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private lost(): void {
    if (this.pushing || Date.now() - this.heardAt > 2 * PING_MS) this.listener.onLive(false);
    this.closeSocket();
    this.socketTimer = setTimeout(() => this.connect(), Math.min(15_000, 250 * 2 ** this.failures++));
    this.poll();
  }

  private ping(): void {
    this.socket?.send('{"type":"ping"}');
    clearTimeout(this.socketTimer);
    this.socketTimer = setTimeout(() => this.lost(), PING_MS / 2);
  }

  private receive(message: Message<State>, since: number): void {
    if (message.type === "error") {
      if (message.id) this.asked.get(message.id)?.(null);
      else this.refused(new ApiError(400, message.error, message.message));
      return;
    }
    if (message.type === "done") {
      this.asked.get(message.id)?.({ seq: message.seq });
      return;
    }
    if (message.type === "patch") this.pushed = immutableJSONPatch<State>(this.pushed, message.ops);
    else if (message.type !== "pong") this.pushed = message;
    this.pushing = true;
    this.failures = 0;
    clearTimeout(this.socketTimer);
    this.socketTimer = setTimeout(() => this.ping(), PING_MS);
    this.heard(message.type === "pong" ? null : this.pushed, since);
  }

  private poll = async (): Promise<void> => {
    if (this.polling || this.pushing || this.closed) return;
    clearTimeout(this.pollTimer);
    this.polling = true;
    const since = this.listener.since();
    let wait = POLL_MS;
    try {
      const state = await call<State>(`${this.route.path}${this.route.query(since)}`, {
        token: this.route.token,
      });
      if (!this.pushing && !this.closed) this.heard(state, since);
    } catch (error) {
      if (!this.pushing && !this.closed) this.listener.onLive(false);
      if (error instanceof ApiError) {
        wait = Math.max(wait, error.waitMs);
        this.refused(error);
      }
    }
    this.polling = false;
    this.pollTimer = setTimeout(this.poll, wait);
  };

  private heard(state: State | null, since: number): void {
    this.heardAt = Date.now();
    if (state) this.listener.onState(state, since);
    this.listener.onLive(true);
  }

  private refused(refusal: ApiError): void {
    if (!FATAL.includes(refusal.code) || this.closed) return;
    this.close();
    this.listener.onRefusal(refusal);
  }
}
