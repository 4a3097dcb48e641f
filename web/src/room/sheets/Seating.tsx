import { useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { Badge } from "../../ui/graphics/Badge";
import { Sheet } from "../../ui/overlays/Sheet";
import { isolated } from "../../ui/text";
import { personIn, type RoomSession, roomCall } from "../session";

const shuffled = (ids: string[]) =>
  ids
    .map((id) => [Math.random(), id] as const)
    .sort(([a], [b]) => a - b)
    .map(([, id]) => id);

/** For the host. One order decides who sits next to whom, and at which table. */
export function SeatingButton(session: RoomSession) {
  const { room } = session;
  const [open, setOpen] = useState(false);
  const { tables } = room.next;
  const all = tables.flatMap(({ people }) => people);
  if (all.length < 2) return null;
  const arrange = (order: string[]) => roomCall(session, "PATCH", "", { order })();

  function row(id: string) {
    const [place, person] = [all.indexOf(id), personIn(room, id)];
    const moveTo = (to: number) => () => arrange(all.toSpliced(place, 1).toSpliced(to, 0, id));
    const name = isolated(person?.name);
    return (
      <li key={id} class="row">
        <Badge badge={person?.badge ?? "star"} />
        <bdi class="grow clip">{person?.name}</bdi>
        <Button label={`Move ${name} up`} whyNot={!place && `${name} is first.`} onClick={moveTo(place - 1)}>
          ↑
        </Button>
        <Button
          label={`Move ${name} down`}
          whyNot={place === all.length - 1 && `${name} is last.`}
          onClick={moveTo(place + 1)}
        >
          ↓
        </Button>
      </li>
    );
  }
  return (
    <>
      <Button kind="quiet" class="seating-button" onClick={() => setOpen(true)}>
        Seats
      </Button>
      {open && (
        <Sheet title="Who sits where" onClose={() => setOpen(false)}>
          <Button onClick={() => arrange(shuffled(all))}>Shuffle</Button>
          {tables.map(({ people }, n) => (
            <section key={n}>
              {tables.length > 1 && <h3>Table {n + 1}</h3>}
              <ol class="line-up">{people.map(row)}</ol>
            </section>
          ))}
        </Sheet>
      )}
    </>
  );
}
