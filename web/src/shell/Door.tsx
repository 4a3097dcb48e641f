import { useState } from "preact/hooks";
import type { GameInfo, TableState } from "../generated/api";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { save } from "../ui/saved";
import { toastError } from "../ui/Toast";
import { heldSeats, join, myName } from "./seats";

interface Props {
  table: TableState;
  game: GameInfo;
  invite: string | undefined;
  onSeated: (token: string) => void;
}

/** A lobby as somebody without a seat sees it. */
export function Door({ table, game, invite, onSeated }: Props) {
  const [name, setName] = useState(myName);
  // Somebody who has asked before may hold the last seat without having heard so.
  const full = table.seats.every((seat) => seat.name) && !heldSeats()[table.id];

  function sitDown(event: Event) {
    event.preventDefault();
    save("name", name.trim());
    join(table.id, invite ?? "", name).then(onSeated, toastError);
  }

  return (
    <main class="page door stack">
      <p class="tape">{invite ? "You’re on the guest list" : "You’re watching"}</p>
      <h1>{game.title}</h1>
      <ul class="row wrap">
        {table.seats
          .filter((seat) => seat.name)
          .map((seat) => (
            <li key={seat.badge} class="pill">
              <Badge badge={seat.badge} /> <bdi>{seat.name}</bdi>
            </li>
          ))}
      </ul>
      {invite ? (
        <form class="panel stack" onSubmit={sitDown}>
          <label for="name">Your name</label>
          <input
            id="name"
            type="text"
            value={name}
            maxLength={32}
            required
            autocomplete="nickname"
            onInput={(event) => setName(event.currentTarget.value)}
          />
          {full && <p class="warning">Every seat is taken. Ask the host to open one for you.</p>}
          <Button kind="primary" submit whyNot={!name.trim() && "Type a name first."}>
            Take a seat
          </Button>
        </form>
      ) : (
        <p class="muted">The game will show here when it starts. To play, ask for an invite link.</p>
      )}
    </main>
  );
}
