import { useState } from "preact/hooks";
import type { Wifi } from "../../generated/api";
import { call } from "../../net/api";
import { ownerKey } from "../../net/seats";
import { useAsync } from "../../net/useAsync";
import { Button } from "../../ui/controls/Button";
import { useListener } from "../../ui/hooks/useListener";
import { toastError } from "../../ui/overlays/Toast";

const changed = new EventTarget();
const AUTOMATIC = "auto";

/** Whether the server is open to the wifi. Only its owner's browser gets a `state`. */
export function useWifi() {
  const [changes, setChanges] = useState(0);
  useListener(changed, "change", () => setChanges((count) => count + 1));
  const token = ownerKey();
  const ask = async () => (token ? call<Wifi>("owner/wifi", { token }).catch(() => null) : null);
  const set = (method: string, path = "", body?: object) =>
    call(`owner/wifi${path}`, { method, token, body })
      .catch(toastError)
      .then(() => changed.dispatchEvent(new Event("change")));
  return { state: useAsync(ask, changes).value, changes, set };
}

interface WifiProps {
  wifi: ReturnType<typeof useWifi>;
  /** Whether other devices can open the links. */
  reachable?: boolean;
  brief?: boolean;
}

/** For the owner of a machine with several addresses: which of them goes in every link and QR code. */
export function AddressChoice({ wifi: { state, set } }: WifiProps) {
  if (!state?.open || state.choices.length < 2) return null;
  return (
    <label class="stack">
      <span class="small muted">If phones cannot open it, try another address of this machine.</span>
      <select
        value={state.chosen ?? AUTOMATIC}
        onChange={(event) => set("PUT", "/address", { address: event.currentTarget.value })}
      >
        <option value={AUTOMATIC}>Automatic</option>
        {state.choices.map((choice) => (
          <option key={choice.ip} value={choice.ip}>
            {choice.ip} ({choice.interface})
          </option>
        ))}
      </select>
    </label>
  );
}

/** For a host: how to let other devices reach the server. */
export function OpenToWifi({ wifi: { state, set }, reachable, brief }: WifiProps) {
  if (reachable) {
    return (
      <>
        <p class="small muted">
          If it does not open on the same wifi, let Greenroom through the firewall of the machine that runs
          it, and stay off guest wifi, which keeps devices apart.
        </p>
        {state?.can_close && (
          <Button kind="quiet" class="small" onClick={() => set("DELETE")}>
            Close to the wifi again
          </Button>
        )}
      </>
    );
  }
  return (
    <>
      <div class="row">
        <p class="warning grow small">For now, this link only works on this machine.</p>
        {state && <Button onClick={() => set("PUT")}>Open to my wifi</Button>}
      </div>
      {state === null && !brief && (
        <p class="small muted">
          To let other devices in, use the address that Greenroom printed when it started, or start it with{" "}
          <code>greenroom --lan</code>.
        </p>
      )}
    </>
  );
}
