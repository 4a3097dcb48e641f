import { linkTo } from "../lobby/Links";
import { useAsync } from "../net/useAsync";
import { QrCode } from "../ui/controls/LinkField";

export function JoinCode({ id, invite }: { id: string; invite: string }) {
  const { value } = useAsync(() => linkTo(`table/${id}/${invite}`));
  return (
    <div class="join-code stack">
      <h2 class="tape">Scan to join</h2>
      {value?.local_only ? (
        <p class="warning">
          Phones cannot reach this server yet. Open it to the wifi, then reload this screen.
        </p>
      ) : (
        value && <QrCode svg={value.qr} label="invite link" />
      )}
    </div>
  );
}
