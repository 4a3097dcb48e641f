import { useEffect, useState } from "preact/hooks";
import { Badge } from "../ui/Badge";
import { QrCode } from "../ui/LinkField";
import { classes } from "../ui/text";
import { GameArt, Title } from "./Bill";
import { EditionNotice } from "./Edition";
import { linkTo } from "./Links";
import { Tally } from "./NextGame";
import type { Sitting } from "./sitting";
import { useAnswer } from "./useAnswer";

const [WIDTH, HEIGHT] = [1280, 720];

/** The table at a laptop's size, enlarged to fill the screen. A frame keeps its media queries true. */
export function TvFrame({ place }: { place: string[] }) {
  const [size, setSize] = useState([innerWidth, innerHeight] as const);
  useEffect(() => {
    const measure = () => setSize([innerWidth, innerHeight]);
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  const scale = Math.min(size[0] / WIDTH, size[1] / HEIGHT);
  return (
    <iframe
      class="tv"
      title="The table"
      src={`./?screen#/screen/${place.map(encodeURIComponent).join("/")}`}
      style={{ width: `${size[0] / scale}px`, height: `${size[1] / scale}px`, scale: String(scale) }}
    />
  );
}

export function JoinCode({ id, invite }: { id: string; invite: string }) {
  const { value } = useAnswer(() => linkTo(`table/${id}/${invite}`));
  return (
    <div class="join-code stack">
      <h2 class="tape">Scan to join</h2>
      {value?.local_only ? (
        <p class="warning">
          Phones cannot reach this server yet. Open it to the wifi, then reload this screen.
        </p>
      ) : (
        value && <QrCode svg={value.qr} label="invite link" />
      )}
    </div>
  );
}

export function TvLobby({ table, game, invite }: Sitting & { invite: string | undefined }) {
  return (
    <main class="tv-lobby">
      <div class="stack">
        <p class="tape">Up next</p>
        <div class="row">
          <GameArt game={game} />
          <h1>
            <Title game={game} />
          </h1>
        </div>
        <EditionNotice table={table} />
        <ul class="row wrap">
          {table.seats.map((seat) => (
            <li key={seat.badge} class={classes("pill", !seat.name && "muted")}>
              <Badge badge={seat.badge} /> <bdi class="clip">{seat.name ?? "Open seat"}</bdi>
            </li>
          ))}
        </ul>
        <Tally table={table} />
      </div>
      {invite && <JoinCode id={table.id} invite={invite} />}
    </main>
  );
}
