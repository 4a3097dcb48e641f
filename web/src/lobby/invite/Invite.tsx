import type { Invitation } from "../../generated/api";
import type { Session } from "../../net/session";
import { useAsync } from "../../net/useAsync";
import { LinkField, QrCode } from "../../ui/controls/LinkField";
import { linkTo } from "./Links";
import { AddressChoice, OpenToWifi, useWifi } from "./Wifi";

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
          <AddressChoice wifi={wifi} />
          {(table.seat === table.host || wifi.state) && (
            <OpenToWifi wifi={wifi} reachable={!value.local_only} />
          )}
        </>
      )}
    </section>
  );
}
