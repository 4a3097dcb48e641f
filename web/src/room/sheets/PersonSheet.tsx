import { useState } from "preact/hooks";
import type { PersonState } from "../../generated/rooms";
import { BadgePicker } from "../../lobby/BadgePicker";
import { NameField } from "../../lobby/NameForm";
import { ownKey } from "../../net/people";
import { useMutedNames } from "../../table/log/muting";
import { Confirm } from "../../ui/controls/Confirm";
import { Switch } from "../../ui/controls/Switch";
import { Sheet } from "../../ui/overlays/Sheet";
import { toastError } from "../../ui/overlays/Toast";
import { save } from "../../ui/storage";
import { count, isolated } from "../../ui/text";
import { MoveButton } from "../Namesake";
import { isHost, type RoomSession, roomCall, runningGames } from "../session";

interface Props extends RoomSession {
  person: PersonState;
}

export function PersonSheet({
  here,
  onClose,
  ...props
}: Props & { here: RoomSession[]; onClose: () => void }) {
  const { room, person } = props;
  const own = here.find((it) => it.room.you === person.id);
  const { muted, toggle } = useMutedNames(room.id);
  const path = `/people/${person.id}`;
  return (
    <Sheet title={isolated(person.name)} onClose={onClose}>
      <p class="muted">
        {person.bot && "A guest bot, which plays from somebody’s computer. "}
        {person.here ? "Connected" : "Not connected"}. {count(person.wins, "win")} in{" "}
        {count(person.played, "game")} in this room.
      </p>
      {own && <OwnLook {...own} person={person} />}
      {(own || isHost(props)) && (
        <Switch
          label="In the next game"
          on={person.playing}
          onChange={(playing) => roomCall(own ?? props, "PATCH", path, { playing })()}
        />
      )}
      {!own && (
        <Switch
          label="Hide their chat from me"
          on={muted.includes(person.name)}
          onChange={() => toggle(person.name)}
        />
      )}
      {isHost(props) && person.id !== room.you && <HostsPowers {...props} />}
    </Sheet>
  );
}

function OwnLook({ person, ...session }: Props) {
  const change = (body: object) => session.connection.call("PATCH", `/people/${person.id}`, body);
  async function rename(name: string) {
    await change({ name });
    if (session.connection.token === ownKey()) save("name", name);
  }
  return (
    <>
      <NameField name={person.name} onName={(name) => rename(name).catch(toastError)} />
      <BadgePicker chosen={person.badge} onChoose={(badge) => change({ badge }).catch(toastError)} />
    </>
  );
}

function HostsPowers({ person, ...session }: Props) {
  const { room } = session;
  const [successor, setSuccessor] = useState("");
  const others = room.people.filter(({ id }) => ![person.id, room.you, room.real_host].includes(id));
  const [name, heir] = [isolated(person.name), others.find(({ id }) => id === successor)];
  return (
    <>
      {!person.bot && (
        <Confirm action="Make them the host" onYes={roomCall(session, "PUT", "/host", { person: person.id })}>
          {name} will choose the games, and you become a guest.
        </Confirm>
      )}
      <RemoveButton {...session} person={person} />
      {!person.here && !person.bot && others.length > 0 && (
        <label class="switch wrap">
          <span class="grow">
            Lost their private link?
            <small>They can join again with the code. Then choose their new name here.</small>
          </span>
          <select value={successor} onChange={(event) => setSuccessor(event.currentTarget.value)}>
            <option value="">Nobody</option>
            {others.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {!person.here && heir && <MoveButton {...session} from={person} to={heir} action="Make them one" />}
    </>
  );
}

export function RemoveButton({ person, ...session }: Props) {
  // They know the addresses of the running games.
  const closing = runningGames(session.room).length > 0 && !session.room.private;
  async function remove() {
    await session.connection.call("DELETE", `/people/${person.id}`);
    if (closing) await session.connection.call("PATCH", "", { private: true });
  }
  return (
    <Confirm action={`Remove ${isolated(person.name)}`} onYes={() => remove().catch(toastError)}>
      They leave the room, and a bot plays on in any seat of theirs. The room gets a new code, so they cannot
      come straight back.{closing && " From now on only those in the room can watch its games."}
    </Confirm>
  );
}
