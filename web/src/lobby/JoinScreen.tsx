import { isInstalled } from "../alerts/needs";
import { GameLobbyPanel } from "../games/GameExtras";
import { GameArt, GameTitle } from "../games/GameTitle";
import { bringAlong } from "../me/keys";
import { credentialsAt, join } from "../net/seats";
import type { Session } from "../net/session";
import { Link } from "../ui/controls/Button";
import { Badge } from "../ui/graphics/Badge";
import { toastError } from "../ui/overlays/Toast";
import { NameForm } from "./NameForm";
import { EditionNotice } from "./options/EditionNotice";

/** A lobby as somebody without a seat sees it. */
export function JoinScreen({ invite, ...session }: Session & { invite: string | undefined }) {
  const { table, game } = session;
  // Somebody whose earlier answer was lost may already hold the last seat.
  const full = table.seats.every((seat) => seat.name) && !credentialsAt(table.id).length;
  return (
    <main class="page door stack">
      <header class="backstage-pass always-light">
        <GameArt game={game} />
        <p class="tape">{invite ? "You’re on the guest list" : "You’re watching"}</p>
        <h1>
          <GameTitle game={game} />
        </h1>
        <p>{game.blurb}</p>
      </header>
      <ul class="row wrap">
        {table.seats
          .filter((seat) => seat.name)
          .map((seat) => (
            <li key={seat.badge} class="pill">
              <Badge badge={seat.badge} /> <bdi class="clip">{seat.name}</bdi>
            </li>
          ))}
      </ul>
      {game.options
        .filter((option) => option.default === false && table.options[option.name])
        .map(({ name, label, help }) => (
          <p key={name} class="small">
            <b>{label}: on.</b> <span class="muted">{help}</span>
          </p>
        ))}
      <EditionNotice table={table} />
      <GameLobbyPanel {...session} here={[]} />
      {invite ? (
        <div class="panel">
          <NameForm
            action="Take a seat"
            own
            onName={(name) =>
              bringAlong()
                .then(() => join(table.id, invite, name))
                .catch(toastError)
            }
          >
            {full && <p class="warning">Every seat is taken. Ask the host to open one for you.</p>}
          </NameForm>
        </div>
      ) : (
        <p class="muted">The game will show here when it starts. To play, ask for an invite link.</p>
      )}
      {isInstalled() && (
        <Link icon="home" href="#/">
          Home
        </Link>
      )}
    </main>
  );
}
