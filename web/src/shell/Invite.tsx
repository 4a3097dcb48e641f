import { useRef, useState } from "preact/hooks";
import type { Invitation, Wifi } from "../generated/api";
import { Button } from "../ui/Button";
import { copyField } from "../ui/clipboard";
import { toast, toastError } from "../ui/Toast";
import { call, request } from "./api";
import type { Connection } from "./connection";
import { ownerKey } from "./seats";
import { useAnswer } from "./useAnswer";

async function fetchInvite({ id, token }: Connection) {
  const [invitation, svg, wifi] = await Promise.all([
    call<Invitation>(`tables/${id}/invitation`, { token }),
    request(`tables/${id}/invitation.svg`, { token }).then((response) => response.text()),
    ownerKey() ? call<Wifi>("owner/wifi", { token: ownerKey() }).catch(() => null) : null,
  ]);
  return { ...invitation, qr: `data:image/svg+xml,${encodeURIComponent(svg)}`, wifi };
}

export function Invite({ connection }: { connection: Connection }) {
  const [changes, setChanges] = useState(0);
  const { value } = useAnswer(() => fetchInvite(connection), changes);
  const field = useRef<HTMLInputElement>(null);
  const setWifi = (method: string) =>
    call("owner/wifi", { method, token: ownerKey() }).then(() => setChanges(changes + 1), toastError);

  async function copy() {
    const copied = field.current && (await copyField(field.current));
    toast(copied ? "Link copied. Send it to your friends." : "The link is selected. Copy it from there.");
  }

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
              <img src={value.qr} alt="QR code of the invite link" />
              <p class="small muted">
                Scan this on the same wifi. If it does not open, let Greenroom through the host’s firewall,
                and stay off guest wifi, which keeps devices apart.
              </p>
            </div>
          )}
          <div class="row">
            <input
              class="grow"
              type="text"
              readOnly
              ref={field}
              value={value.invite_url}
              aria-label="Invite link"
            />
            <Button icon="copy" onClick={copy}>
              Copy
            </Button>
          </div>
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
