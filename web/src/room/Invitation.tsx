import { useState } from "preact/hooks";
import type { PageLink } from "../generated/api";
import { AddressChoice, OpenToWifi, useWifi } from "../lobby/invite/Wifi";
import { SharerButton } from "../lobby/SharerButton";
import type { LocalPerson } from "../net/people";
import { useAsync } from "../net/useAsync";
import { Button } from "../ui/controls/Button";
import { LinkField, QrCode } from "../ui/controls/LinkField";
import { Switch } from "../ui/controls/Switch";
import { useMedia } from "../ui/hooks/useWide";
import { Sheet } from "../ui/overlays/Sheet";
import { joinRoom } from "./entering/Door";
import { addSharer, isHost, type RoomSession, roomCall, serverAddress, shortAddress } from "./session";

function useRoomLink({ room, connection }: RoomSession, changes?: unknown): PageLink | undefined {
  const ask = async () => (room.code ? connection.call<PageLink>("GET", "/link") : undefined);
  const { value } = useAsync(ask, `${room.code} ${changes}`);
  return room.code && value?.url.endsWith(room.code) ? value : undefined;
}

/** The code, on the host's screen. */
export function Invitation(session: RoomSession) {
  const { room } = session;
  const [open, setOpen] = useState(false);
  const wifi = useWifi();
  const link = useRoomLink(session, wifi.changes);
  const roomy = useMedia("(min-width: 720px)");
  return (
    <section class="panel stack invitation" aria-label="Invitation">
      <div class="row">
        {roomy && link && !link.local_only && room.door_open && <QrCode svg={link.qr} label="room’s link" />}
        <p class="grow">
          <small class="clip muted">
            {!room.door_open
              ? "The door is closed"
              : link
                ? `Join at ${serverAddress(link.url)}`
                : "Room code"}
          </small>
          <b class="room-code">{room.code}</b>
        </p>
        <Button icon="share" onClick={() => setOpen(true)}>
          Invite
        </Button>
      </div>
      {link?.local_only && <OpenToWifi wifi={wifi} brief />}
      {open && <InviteSheet {...session} forHost onClose={() => setOpen(false)} />}
    </section>
  );
}

type SheetProps = RoomSession & { forHost?: boolean; onClose: () => void };

export function InviteSheet({ forHost, onClose, ...session }: SheetProps) {
  const { room } = session;
  const wifi = useWifi();
  const link = useRoomLink(session, wifi.changes);
  return (
    <Sheet title="Invite friends" class="invite-sheet" onClose={onClose}>
      {!room.door_open && <p class="warning">The door is closed, so nobody can join for now.</p>}
      <div class="row">
        {link && !link.local_only && <QrCode svg={link.qr} label="room’s link" />}
        <p class="grow">
          {link?.local_only ? "Type" : "Scan this, or type"} the code on the home page.{" "}
          <b class="room-code">{room.code}</b>
        </p>
      </div>
      {link && <LinkField label="Room link" url={link.url} />}
      <AddressChoice wifi={wifi} />
      {link && (
        <p class="muted">
          On a TV, open <b>{shortAddress(link.url)}</b> and choose <b>This is a TV</b>.
        </p>
      )}
      {forHost && <AddSharer {...session} onAdded={onClose} />}
      {forHost && isHost(session) && (
        <>
          <Switch
            label="The door is open"
            help="Those who are in the room can always come back."
            on={room.door_open}
            onChange={(door_open) => roomCall(session, "PATCH", "", { door_open })()}
          />
          <OpenToWifi wifi={wifi} reachable={!link?.local_only} />
        </>
      )}
    </Sheet>
  );
}

export function AddSharer({ room, onAdded }: RoomSession & { onAdded: () => void }) {
  async function add(person: LocalPerson, name: string) {
    addSharer(await joinRoom(room.code ?? "", name, person.key), person.name);
    onAdded();
  }
  return <SharerButton onPerson={add} />;
}
