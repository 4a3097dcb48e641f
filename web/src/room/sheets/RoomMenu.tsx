import { useState } from "preact/hooks";
import { Preferences } from "../../home/Preferences";
import { VoiceCall } from "../../lobby/options/Options";
import { go } from "../../route";
import { Button, Link } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Confirm";
import { Switch } from "../../ui/controls/Switch";
import { Sheet } from "../../ui/overlays/Sheet";
import { toastError } from "../../ui/overlays/Toast";
import { isolated } from "../../ui/text";
import { AddSharer, InviteSheet } from "../Invitation";
import type { RoomProps } from "../RoomPage";
import { isHost, personIn, type RoomSession, roomCall } from "../session";

export function RoomMenu({ onClose, ...props }: RoomProps & { onClose: () => void }) {
  const { room, here } = props;
  const [inviting, setInviting] = useState(false);
  async function leave(session: RoomSession) {
    await session.connection.call("DELETE", `/people/${session.room.you}`);
    here.length > 1 ? onClose() : go();
  }
  return (
    <Sheet title="Menu" onClose={onClose}>
      <div class="shortcuts">
        <Link icon="home" href="#/">
          Home
        </Link>
        <Button icon="share" onClick={() => setInviting(true)}>
          Invite friends or a TV
        </Button>
        <AddSharer {...props} onAdded={onClose} />
        <Link icon="phone" href="#/me">
          Move to another device
        </Link>
      </div>
      <RoomSettings {...props} />
      <h3>On this device</h3>
      <Preferences />
      {here.map((session) => {
        const name = isolated(personIn(room, session.room.you)?.name);
        return (
          <Confirm
            key={session.room.you}
            action={here.length > 1 ? `Take ${name} out of the room` : "Leave the room"}
            onYes={() => leave(session).catch(toastError)}
          >
            {name} gives up any seat here, and needs the code to come back. To stop for tonight, just close
            the page.
          </Confirm>
        );
      })}
      {inviting && <InviteSheet {...props} onClose={() => setInviting(false)} />}
    </Sheet>
  );
}

/** The voice call for everybody, and for the host all else that holds for the whole room. */
export function RoomSettings(session: RoomSession) {
  const { room } = session;
  const set = (change: object) => roomCall(session, "PATCH", "", change)();
  if (!isHost(session)) return <VoiceCall url={room.voice_url} />;
  return (
    <>
      <h3>This room</h3>
      <label class="switch wrap">
        Its name
        <input
          type="text"
          dir="auto"
          maxLength={32}
          key={room.name}
          defaultValue={room.name.replace(/[\u2068\u2069]/g, "")}
          onChange={(event) => set({ name: event.currentTarget.value })}
        />
      </label>
      <Switch label="The door is open" on={room.door_open} onChange={(door_open) => set({ door_open })} />
      <Switch
        label="Anybody with a link may watch"
        help="Turn this off to send away watchers who are not in the room."
        on={!room.private}
        onChange={(on) => set({ private: !on })}
      />
      <Switch label="Mute the chat" on={room.muted} onChange={(muted) => set({ muted })} />
      <VoiceCall url={room.voice_url} onChange={(voice_url) => set({ voice_url })} />
      {room.screens.map(({ id, shows_code }, n) => (
        <div key={id} class="row">
          <span class="grow">TV {n + 1}</span>
          {!shows_code && (
            <Button onClick={roomCall(session, "PUT", `/screens/${id}/code`)}>Show it the new code</Button>
          )}
          <Confirm
            icon="close"
            action={`Remove TV ${n + 1}`}
            onYes={roomCall(session, "DELETE", `/screens/${id}`)}
          >
            It stops showing the room, and the room gets a new code.
          </Confirm>
        </div>
      ))}
    </>
  );
}
