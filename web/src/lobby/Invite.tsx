import { useState } from "preact/hooks";
import type { Invitation, Wifi } from "../generated/api";
import { call } from "../net/api";
import { ownerKey } from "../net/seats";
import type { Session } from "../net/session";
import { useAsync } from "../net/useAsync";
import { Button } from "../ui/controls/Button";
import { LinkField, QrCode } from "../ui/controls/LinkField";
import { toastError } from "../ui/overlays/Toast";
import { linkTo } from "./Links";

/** Whether the server is open to the wifi. Only its owner's browser gets a `state`. */
export function useWifi() {
  const [changes, setChanges] = useState(0);
  const token = ownerKey();
  const ask = async () => (token ? call<Wifi>("owner/wifi", { token }).catch(() => null) : null);
  const set = (method: string) =>
    call("owner/wifi", { method, token }).then(() => setChanges(changes + 1), toastError);
  return { state: useAsync(ask, changes).value, changes, set };
}

interface WifiProps {
  wifi: ReturnType<typeof useWifi>;
  /** Whether other devices can open the links. */
  reachable?: boolean;
  brief?: boolean;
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

/** For a table that has no room. */
export function Invite({ table, connection }: Session) {
  const wifi = useWifi();
  const { value } = useAsync(async () => {
    const { id, invite } = await connection.call<Invitation>("GET", "/invitation");
    return linkTo(`table/${id}/${invite}`);
  }, wifi.changes);
  return (
    <section class="panel stack invite">
      <h2 class="tape">Invite friends</h2>
      {value && (
        <>
          {!value.local_only && <QrCode svg={value.qr} label="invite link" />}
          <LinkField label="Invite link" url={value.url} />
          {(table.seat === table.host || wifi.state) && (
            <OpenToWifi wifi={wifi} reachable={!value.local_only} />
          )}
        </>
      )}
    </section>
  );
}
