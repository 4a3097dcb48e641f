import { GameOwnOptions } from "../games/GameExtras";
import { GameArt, GameTitle } from "../games/GameTitle";
import { EditionNotice } from "../lobby/Edition";
import { WinTally } from "../lobby/NextGame";
import type { Session } from "../net/session";
import { Badge } from "../ui/graphics/Badge";
import { classes } from "../ui/text";
import { JoinCode } from "./JoinCode";

export function TvLobby({ table, game, connection, invite }: Session & { invite: string | undefined }) {
  return (
    <main class="tv-lobby">
      <div class="stack">
        <p class="tape">Up next</p>
        <div class="row">
          <GameArt game={game} />
          <h1>
            <GameTitle game={game} />
          </h1>
        </div>
        <EditionNotice table={table} />
        <GameOwnOptions table={table} game={game} connection={connection} />
        <ul class="row wrap">
          {table.seats.map((seat) => (
            <li key={seat.badge} class={classes("pill", !seat.name && "muted")}>
              <Badge badge={seat.badge} /> <bdi class="clip">{seat.name ?? "Open seat"}</bdi>
            </li>
          ))}
        </ul>
        <WinTally table={table} />
      </div>
      {invite && <JoinCode id={table.id} invite={invite} />}
    </main>
  );
}
