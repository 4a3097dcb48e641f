import type { Session } from "../../net/session";
import { isHost, type RoomSession } from "../../room/session";
import { RemoveButton } from "../../room/sheets/PersonSheet";
import { RoomSettings } from "../../room/sheets/RoomMenu";
import { Badge } from "../../ui/graphics/Badge";

/** In a table's menu: everybody in the room, whom its host can remove, and the room's settings. */
export function RoomSection({ table, session }: Pick<Session, "table"> & { session: RoomSession }) {
  const { room } = session;
  const others = room.people.filter(
    ({ id, here }) => id !== room.you && (here || table.seats.some((it) => it.person === id)),
  );
  return (
    <section class="stack">
      <RoomSettings {...session} />
      {isHost(session) && (
        <ul class="line-up" aria-label="In the room">
          {others.map((person) => (
            <li key={person.id} class="row">
              <Badge badge={person.badge} />
              <bdi class="grow clip">{person.name}</bdi>
              <RemoveButton {...session} person={person} icon="close" />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
