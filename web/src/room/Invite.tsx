import { useState } from "preact/hooks";
import type { Invitation, Wifi } from "../generated/api";
import { call } from "../net/api";
import type { Connection } from "../net/connection";
import { ownerKey } from "../net/seats";
import { useAsync } from "../net/useAsync";
import { Button } from "../ui/controls/Button";
import { LinkField, QrCode } from "../ui/controls/LinkField";
import { toastError } from "../ui/overlays/Toast";
import { linkTo } from "./Links";

async function fetchInvite(connection: Connection) {
  const [{ id, invite }, wifi] = await Promise.all([
    connection.call<Invitation>("GET", "/invitation"),
    ownerKey() ? call<Wifi>("owner/wifi", { token: ownerKey() }).catch(() => null) : null,
  ]);
  return { ...(await linkTo(`table/${id}/${invite}`)), wifi };
}

export function Invite({ connection }: { connection: Connection }) {
  const [changes, setChanges] = useState(0);
  const { value } = useAsync(() => fetchInvite(connection), changes);
  const setWifi = (method: string) =>
    call("owner/wifi", { method, token: ownerKey() }).then(() => setChanges(changes + 1), toastError);
  return (
    <section class="panel stack invite">
      <h2 class="tape">Invite friends</h2>
      {value && (
        <>
          {value.local_only ? (
            <>
              <p class="warning">For now, this link only works on this machine.</p>
              {value.wifi ? (
                <Button kind="primary" onClick={() => setWifi("PUT")}>
                  Open to my wifi
                </Button>
              ) : (
                <p class="small muted">
                  To let other devices in, use the address that Greenroom printed when it started, or start it
                  with <code>greenroom --lan</code>.
                </p>
              )}
            </>
          ) : (
            <div class="row">
              <QrCode svg={value.qr} label="invite link" />
              <p class="small muted">
                Scan this to join. If it does not open on the same wifi, let Greenroom through the host’s
                firewall, and stay off guest wifi, which keeps devices apart.
              </p>
            </div>
          )}
          <LinkField label="Invite link" url={value.url} />
          {value.wifi?.can_close && (
            <Button kind="quiet" class="small" onClick={() => setWifi("DELETE")}>
              Close to the wifi again
            </Button>
          )}
        </>
      )}
    </section>
  );
}
