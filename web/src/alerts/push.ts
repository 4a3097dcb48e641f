/**
 * This device's notifications. "notify" is saved while they are wanted, and "push" is the server's id for the
 * device while the server sends them. Without it, an open tab shows them itself.
 */
import type { AlertSettings, Subscribed } from "../generated/rooms";
import { ApiError, call, sleep } from "../net/api";
import { ownKey } from "../net/people";
import { load, remove, save } from "../ui/storage";
import { thisBrowser } from "./needs";
import workerUrl from "./worker.js?url";

const PATIENCE_MS = 15_000;

/** An alert names its table by this much of the id. */
export const tagOf = (table: string) => table.slice(0, 8);
const isPushed = () => load("push", "") !== "";
const isAllowed = () => thisBrowser().permission === "granted";
const registered = async () => navigator.serviceWorker?.getRegistration(workerUrl);
const unsubscribe = async () => (await (await registered())?.pushManager.getSubscription())?.unsubscribe();

/** `serviceWorker.ready` would never resolve, as the worker's scope is `assets/` and holds no page. */
async function worker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(workerUrl);
  const coming = registration.installing ?? registration.waiting;
  while (!registration.active && coming && coming.state !== "redundant")
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  return registration;
}

async function subscription(publicKey: string): Promise<PushSubscriptionJSON> {
  const { pushManager } = await worker();
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  const made = await subscribe().catch(async (error) => {
    // There is one for another key, as after the server's database was replaced.
    if (error.name !== "InvalidStateError") throw error;
    await unsubscribe();
    return subscribe();
  });
  return made.toJSON();
}

let latest: Promise<unknown> = Promise.resolve();

/** One change at a time, so that a slow "on" cannot undo a later "off". */
function inTurn(change: () => Promise<void>): Promise<void> {
  const done = latest.then(change);
  latest = done.catch(() => {});
  return done;
}

/** Has the server send this device its own person's alerts. The browser's permission must have been given. */
export function startPush(): Promise<void> {
  const token = ownKey();
  return inTurn(async () => {
    if (!load("notify", false)) return;
    const { public_key } = await call<AlertSettings>("me/alerts", { token });
    // A browser that cannot reach its push service may never answer.
    const made = await Promise.race([subscription(public_key), sleep(PATIENCE_MS)]);
    if (!made) throw new Error("The push service did not answer.");
    const body = { endpoint: made.endpoint, p256dh: made.keys?.p256dh, auth: made.keys?.auth };
    try {
      save("push", (await call<Subscribed>("me/alerts/devices", { body, token })).device);
    } catch (error) {
      if (!isPushed()) await unsubscribe(); // the server may have it all the same, and the tab would alert too
      throw error;
    }
  });
}

/** Either half ends the alerts, as the server drops a subscription that the browser has ended. */
function stopPush(token: string): Promise<void> {
  return inTurn(async () => {
    const device = load("push", "");
    if (!device) return;
    remove("push");
    await Promise.allSettled([
      call(`me/alerts/devices/${device}`, { method: "DELETE", token, keepalive: true }),
      unsubscribe(),
    ]);
  });
}

/** `key` is that of the person whose alerts they were. */
export function stopAlerts(key: string): Promise<void> {
  remove("notify");
  return stopPush(key);
}

/** A browser may change its subscription at any time, and the server ends it with a key that is replaced. */
export async function renewPush(): Promise<void> {
  if (!isPushed()) return;
  if (!isAllowed() || !load("person", "")) return stopPush(load("person", ""));
  await startPush().catch((error) => {
    if (error instanceof ApiError && !error.retryable) remove("push");
  });
}

export async function notifyFromTab(title: string): Promise<void> {
  if (!load("notify", false) || isPushed() || !isAllowed()) return;
  const tag = tagOf(/^#\/table\/(\w+)/.exec(location.hash)?.[1] ?? "");
  await (await worker()).showNotification("Your turn", { body: title, tag, data: tag });
}

export async function dismissAlerts(table: string): Promise<void> {
  if (!load("notify", false)) return;
  for (const shown of (await (await registered())?.getNotifications({ tag: tagOf(table) })) ?? [])
    shown.close();
}

export function followAlerts(): void {
  navigator.serviceWorker?.addEventListener("message", ({ data: place }) => {
    if (!location.hash.startsWith(place.replace("game", "table")) || place === "#/") location.hash = place;
  });
  renewPush();
}
