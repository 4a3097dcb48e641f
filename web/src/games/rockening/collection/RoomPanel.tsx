import "./panels.css";
import type { RoomCards } from "../../../generated/rockening-extension";
import { localPeople } from "../../../net/people";
import { usePolled } from "../../../net/useAsync";
import type { RoomProps } from "../../../room/RoomPage";
import { isHost, personIn, type RoomSession, roomCall } from "../../../room/session";
import { Button } from "../../../ui/controls/Button";
import { listOf } from "../../../ui/text";
import { Holds } from "./Holds";
import { isolated } from "./text";

/** Editing a deck changes nothing in the room, so the panel asks again. */
const REFRESH_MS = 10_000;

/** What the server says to each person on this device. */
function useCards({ room, here }: RoomProps) {
  const basis = JSON.stringify([
    room.next,
    room.people.map(({ for_keeps }) => for_keeps),
    room.tables[0]?.status,
    here.map((it) => it.room.you),
  ]);
  const ask = async ({ connection }: RoomSession) =>
    [connection, await connection.call<RoomCards>("GET", "/rockening")] as const;
  return usePolled(
    async () => new Map(await Promise.all(here.map(ask))),
    basis,
    () => REFRESH_MS,
  );
}

/** The stakes of the room's next game, and each local player's say in them. */
export function RoomPanel(props: RoomProps) {
  const { room, here } = props;
  const { latest, refresh } = useCards(props);
  const cards = latest?.get(props.connection);
  if (!cards) return <p class="panel small muted">Looking up the stakes…</p>;
  // From the room itself, so that the words are never behind an answer.
  const asked = room.people.filter(({ id }) => cards.asked.includes(id));
  const missing = asked.filter(({ for_keeps }) => !for_keeps);
  const refusing = missing.filter(({ for_keeps }) => for_keeps === false);
  const named = refusing.length ? refusing : missing;
  const names = named.length > 3 ? `${named.length} people` : listOf(named.map(({ name }) => isolated(name)));
  const until = room.next.options.stakes === "keeps" ? "A table cannot start" : "A table plays for practice";
  return (
    <div class="panel stack room-stakes">
      <p class="small" role="status">
        {!asked.length ? (
          <>
            <b>Not for keeps.</b> No collection changes.
          </>
        ) : missing.length ? (
          <>
            <b>{until}</b> unless everybody at it says yes.{" "}
            {refusing.length ? `${names} said no.` : `Waiting for ${names}.`}
          </>
        ) : (
          <b class="warning">For keeps: everybody has said yes.</b>
        )}
      </p>
      {here.map((session) => (
        <OwnStake
          key={session.room.you}
          {...session}
          named={here.length > 1}
          cards={latest?.get(session.connection)}
          refresh={refresh}
        />
      ))}
      {isHost(props) &&
        cards.blockers.map((text) => (
          <p key={text} class="warning small">
            <b>Cannot start:</b> {text}
          </p>
        ))}
    </div>
  );
}

interface StakeProps extends RoomSession {
  named: boolean;
  cards: RoomCards | undefined;
  refresh: () => void;
}

function OwnStake({ named, cards, refresh, ...session }: StakeProps) {
  const { room, connection } = session;
  const me = personIn(room, room.you);
  const number = localPeople().findIndex(({ key }) => key === connection.token);
  if (!cards?.deck || !me) return null;
  const say = (for_keeps: boolean) => roomCall(session, "PATCH", `/people/${me.id}`, { for_keeps });
  const [asked, mode] = [cards.asked.includes(me.id), room.next.options.cards];
  const page = `#/rockening/in/${room.id}/${number}`;
  const deck =
    mode === "edition" ? null : mode === "host" ? (
      isHost(session) && (
        <a class="button" href={`${page}/import`}>
          Import the list
        </a>
      )
    ) : (
      <a class="button" href={`${page}/deck`}>
        {named ? `${isolated(me.name)}’s` : "My"} deck
      </a>
    );
  return (
    <>
      {asked && (
        <p class="small">
          <b>{named ? `${isolated(me.name)}, play` : "Play"} for keeps?</b> A card that you trade away then
          leaves your collection for good.
        </p>
      )}
      <div class="action-bar">
        {asked && (
          <>
            <Button pressed={me.for_keeps === true} onClick={say(true)}>
              Yes, for keeps
            </Button>
            <Button pressed={me.for_keeps === false} onClick={say(false)}>
              No, practice
            </Button>
          </>
        )}
        {deck}
      </div>
      {[...cards.deck.warnings, ...(isHost(session) ? [] : cards.deck.blockers)].map((text) => (
        <p key={text} class="caution">
          {text}
        </p>
      ))}
      {asked && me.for_keeps && (
        <Holds
          holds={cards.holds}
          profileKey={connection.token}
          owner={named ? me.name : undefined}
          onLeft={refresh}
        />
      )}
    </>
  );
}
