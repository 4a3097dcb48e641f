import { useState } from "preact/hooks";
import type { PersonState } from "../generated/rooms";
import { Badge } from "../ui/graphics/Badge";
import { Icon } from "../ui/graphics/Icon";
import { classes, count } from "../ui/text";
import type { RoomProps } from "./RoomPage";
import { isHost } from "./session";
import { PersonSheet } from "./sheets/PersonSheet";
import { SeatingButton } from "./sheets/Seating";

function headcount(members: PersonState[], added: number): string {
  const people = members.filter(({ bot }) => !bot).length;
  const bots = members.length - people + added;
  return [people && count(people, "person", "people"), bots && count(bots, "bot")]
    .filter(Boolean)
    .join(" and ");
}

/** Who is in the room, by the table that the next game would give them. */
export function People(props: RoomProps) {
  const { room } = props;
  const [open, setOpen] = useState<string>();
  const { tables } = room.next;
  const groups = [
    ...tables.map(({ people, bots }, n) => ({
      title: tables.length > 1 ? `Next game, table ${n + 1}` : "Next game",
      people: room.people.filter(({ id }) => people.includes(id)),
      bots,
    })),
    { title: "Not playing", people: room.people.filter(({ playing }) => !playing), bots: 0 },
  ].filter(({ people }) => people.length);
  const chip = (person: PersonState) => (
    <button
      type="button"
      class={classes("person", !person.here && "gone")}
      onClick={() => setOpen(person.id)}
    >
      <Badge badge={person.badge} />
      <bdi class="clip">{person.name}</bdi>
      {person.id === room.host ? <small>host</small> : person.id === room.you && <small>you</small>}
      {person.bot && <small>bot</small>}
      {!person.here && <Icon name="offline" label="Not connected" />}
    </button>
  );
  const opened = room.people.find(({ id }) => id === open);
  return (
    <section class="panel who-is-here" aria-label="Who is here">
      {isHost(props) && <SeatingButton {...props} />}
      {groups.map(({ title, people, bots }) => (
        <div key={title}>
          <h2>
            {title}: {headcount(people, bots)}
          </h2>
          <ul class="row wrap">
            {people.map((person) => (
              <li key={person.id}>{chip(person)}</li>
            ))}
          </ul>
        </div>
      ))}
      {opened && <PersonSheet {...props} person={opened} onClose={() => setOpen(undefined)} />}
    </section>
  );
}
