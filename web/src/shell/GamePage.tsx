import { useState } from "preact/hooks";
import { GAMES } from "../games/registry";
import type { GameInfo } from "../generated/api";
import { Button } from "../ui/Button";
import { Notice } from "./Notice";
import type { CommonView, Screens, Shapes } from "./play";
import { Seated } from "./Seated";
import type { Sitting } from "./sitting";
import { useAnswer } from "./useAnswer";
import { useTurnAlert } from "./useTurnAlert";
import { SeatBadge } from "./Who";

interface Props {
  sittings: Sitting[];
  /** Whether several people share this device, though some may still be connecting. */
  several: boolean;
  games: GameInfo[];
  invite: string | undefined;
  tv?: boolean;
}

const isWanted = ({ table }: Sitting) =>
  table.seat !== null && table.actors.includes(table.seat) && !table.seats[table.seat]?.stand_in;
const nameAt = ({ table }: Sitting) => table.seats[table.seat ?? -1]?.name;

export function GamePage({ sittings, several, ...rest }: Props) {
  const [{ table, game, connection }] = sittings as [Sitting];
  const { value, error } = useAnswer(() =>
    Promise.all([GAMES[table.game]?.load(), connection.call<unknown>("GET", "/components")]),
  );
  useTurnAlert(game.title, sittings.some(isWanted));
  const [screens, components] = value ?? [];
  if (!screens) return <Notice error={error} />;
  const shared = { ...rest, screens, components };
  if (!several) return <Seated key={connection.token} {...shared} sitting={{ table, game, connection }} />;
  return <PassAndPlay sittings={sittings} shared={shared} />;
}

interface SharedProps {
  sittings: Sitting[];
  shared: Omit<Props, "sittings" | "several"> & { screens: Screens<Shapes>; components: unknown };
}

/** Several people on one device. A hand shows only after its owner has lifted the cover. */
function PassAndPlay({ sittings, shared }: SharedProps) {
  const [holding, setHolding] = useState<{ seat: number | null; covered: boolean } | null>(null);
  const first = sittings[0] as Sitting;
  const order = first.table.actors;
  const wanted = sittings
    .filter(isWanted)
    .sort((a, b) => order.indexOf(a.table.seat ?? 0) - order.indexOf(b.table.seat ?? 0));
  const over = first.table.status === "over";
  const secrets = over ? "none" : (shared.screens.secrets?.(first.table.view as CommonView) ?? "needed");
  const holder = sittings.find(({ table }) => table.seat === holding?.seat);

  if (secrets !== "needed") {
    // Nothing secret is on show, so the page follows whoever is to act, and nobody holds it any more.
    if (holding) setHolding(null);
    const sitting = wanted[0] ?? first;
    return (
      <Seated
        // With no secrets at all the table stays mounted, so what it is showing is not cut short.
        key={secrets === "none" ? "shared" : sitting.connection.token}
        {...shared}
        sitting={sitting}
        playingAs={over ? undefined : nameAt(sitting)}
        discreet={secrets === "hidden"}
      />
    );
  }

  const sitting = holder ?? wanted[0] ?? first;
  const passTo = (to: Sitting, covered: boolean) => setHolding({ seat: to.table.seat, covered });
  if (!holder || holding?.covered) {
    return (
      <main class="page cover stack">
        <SeatBadge
          play={{ view: { seat: null }, seats: sitting.table.seats }}
          seat={sitting.table.seat ?? 0}
        />
        <h1>
          Pass to <bdi>{nameAt(sitting)}</bdi>
        </h1>
        <p class="muted">Everybody else, eyes up.</p>
        <Button kind="primary" onClick={() => passTo(sitting, false)}>
          I am <bdi>{nameAt(sitting)}</bdi>
        </Button>
        <div class="row wrap">
          {sittings
            .filter((other) => other !== sitting)
            .map((other) => (
              <Button key={other.table.seat} onClick={() => passTo(other, true)}>
                <bdi>{nameAt(other)}</bdi> instead
              </Button>
            ))}
        </div>
      </main>
    );
  }
  const next = wanted.find((other) => other !== sitting);
  const after = next ?? sittings[(sittings.indexOf(sitting) + 1) % sittings.length] ?? sitting;
  return (
    <Seated key={sitting.connection.token} {...shared} sitting={sitting} playingAs={nameAt(sitting)}>
      <Button kind={next && !isWanted(sitting) ? "primary" : undefined} onClick={() => passTo(after, true)}>
        Pass to <bdi>{nameAt(after)}</bdi>
      </Button>
    </Seated>
  );
}
