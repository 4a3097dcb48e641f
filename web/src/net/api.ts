const TIMEOUT_MS = 10_000;
/** A rate-limited call is retried automatically, if the wait is short. */
const [RETRIES, LONGEST_WAIT_MS] = [2, 3000];

/** An event on the window, for when any call or socket has been refused a key that has ended. */
export const KEY_ENDED = "key-ended";

/** An error answer from the server or, with status 0, a server that could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** The whole answer, for a refusal that carries more. */
    readonly details: unknown = null,
    /** How long to wait before trying again. */
    readonly waitMs = 1000,
    /** Query parameters with which the call may succeed. */
    readonly retryWith: string[] = [],
  ) {
    super(message);
    if (code === "key_replaced") globalThis.dispatchEvent?.(new Event(KEY_ENDED));
  }

  /** Whether the call may or may not have been carried out. */
  get outcomeUnknown(): boolean {
    return this.status === 0 || this.status >= 500;
  }

  /** Whether the same call may succeed if it is sent again. */
  get retryable(): boolean {
    return this.outcomeUnknown || this.code === "too_fast";
  }
}

interface RequestOptions {
  method?: string;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  token?: string | null;
  /** Whether it should get through even if the page is closed. */
  keepalive?: boolean;
  /** Whether the server may take minutes, as it may with any file. */
  slow?: boolean;
}

export async function request(
  path: string,
  options: RequestOptions = {},
  retries = RETRIES,
): Promise<Response> {
  try {
    return await requestOnce(path, options);
  } catch (error) {
    const soon = error instanceof ApiError && error.code === "too_fast" && error.waitMs <= LONGEST_WAIT_MS;
    if (!soon || !retries) throw error;
    await sleep(error.waitMs);
    return request(path, options, retries - 1);
  }
}

async function requestOnce(path: string, options: RequestOptions): Promise<Response> {
  const { method, body, token, keepalive = false } = options;
  const file = body instanceof Blob;
  const headers = new Headers(body === undefined || file ? {} : { "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(`api/${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers,
    keepalive,
    body: body === undefined ? null : file ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(file || options.slow ? 30 * TIMEOUT_MS : TIMEOUT_MS),
  }).catch(unreachable);
  if (response.ok) return response;
  const details = await response.json().catch(() => ({}));
  const { error, message } = details;
  throw new ApiError(
    response.status,
    error ?? "server",
    message ?? `The server failed (${response.status}).`,
    details,
    1000 * (Number(response.headers.get("Retry-After")) || 1),
    response.headers.get("Retry-With")?.split(", "),
  );
}

export async function call<T>(path: string, options: RequestOptions = {}): Promise<T> {
  return (await request(path, options)).json().catch(unreachable);
}

function unreachable(): never {
  throw new ApiError(0, "unreachable", "The server cannot be reached. Check that it is running.");
}

/** `crypto.randomUUID` is missing over plain http. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (n) => n.toString(16).padStart(2, "0")).join(
    "",
  );
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
