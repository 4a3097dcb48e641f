import { useEffect } from "preact/hooks";
import { chime } from "../../sound";
import { Switch } from "../../ui/controls/Switch";
import { toast } from "../../ui/overlays/Toast";
import { load, useSaved } from "../../ui/storage";
import workerUrl from "./notification-worker.js?url";

const canNotify = () => isSecureContext && "Notification" in window && "serviceWorker" in navigator;
const worker = () => navigator.serviceWorker.register(workerUrl);

async function notify(title: string): Promise<void> {
  if (!canNotify() || Notification.permission !== "granted") return;
  await (await worker()).showNotification("Your turn", {
    body: title,
    tag: location.hash,
    data: location.href,
  });
}

/** Announces the player's turn in the tab's title and, if turned on, with a chime and a notification. */
export function useTurnAlert(title: string, wanted: boolean): void {
  useEffect(() => {
    document.title = `${wanted ? "Your turn · " : ""}${title}`;
    if (wanted && load("chime", false)) chime();
    if (wanted && load("notify", false) && !document.hasFocus()) notify(title).catch(() => {});
    return () => {
      document.title = "Greenroom";
    };
  }, [title, wanted]);
}

export function AlertSwitches() {
  const [chiming, setChiming] = useSaved("chime", false);
  const [notifying, setNotifying] = useSaved("notify", false);
  const [muted] = useSaved("muted", false);
  function switchChime(on: boolean) {
    setChiming(on);
    if (on) chime();
  }
  async function switchNotify(on: boolean) {
    if (!on) return setNotifying(false);
    if (!canNotify()) return toast("This browser only allows notifications over https, if at all.");
    if ((await Notification.requestPermission()) !== "granted")
      return toast("The browser has blocked notifications.");
    await worker();
    setNotifying(true);
  }
  return (
    <>
      <Switch
        label="Sound when it is my turn"
        help={muted ? "Silent while sounds are off." : undefined}
        on={chiming}
        onChange={switchChime}
      />
      <Switch
        label="Notify me when it is my turn"
        help="While this page is open in the background."
        on={notifying}
        onChange={switchNotify}
      />
    </>
  );
}
