import { useState } from "preact/hooks";
import type { Session } from "../../net/session";
import type { RoomSession } from "../../room/session";
import { RemoveButton } from "../../room/sheets/PersonSheet";
import { Button } from "../../ui/controls/Button";
import { Sheet } from "../../ui/overlays/Sheet";

/** For the room's host, in a table's menu: any player or watcher can be removed. */
export function Removing({ table, session }: Pick<Session, "table"> & { session: RoomSession }) {
  const { room } = session;
  const [open, setOpen] = useState(false);
  const others = room.people.filter(
    ({ id, here }) => id !== room.you && (here || table.seats.some((it) => it.person === id)),
  );
  if (!others.length) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>Remove somebody</Button>
      {open && (
        <Sheet title="Remove somebody" onClose={() => setOpen(false)}>
          {others.map((person) => (
            <RemoveButton key={person.id} {...session} person={person} />
          ))}
        </Sheet>
      )}
    </>
  );
}
