import { ApiError, call } from "./api";

const PING_MS = 8000;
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

/** Receives a table's or a room's states over a WebSocket or, while there is none, by polling. */
export class StateStream<State extends { type: "state" | "room" }> {
  private socket: WebSocket | null = null;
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

  private receive(
    message: State | { type: "pong" } | { type: "error"; error: string; message: string },
    since: number,
  ): void {
    if (message.type === "error") {
      this.refused(new ApiError(400, message.error, message.message));
      return;
    }
    this.pushing = true;
    this.failures = 0;
    clearTimeout(this.socketTimer);
    this.socketTimer = setTimeout(() => this.ping(), PING_MS);
    this.heard(message.type === "pong" ? null : message, since);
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
