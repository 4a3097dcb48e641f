import { useLayoutEffect } from "preact/hooks";
import type { GameInfo } from "../../generated/api";
import { go } from "../../route";
import { chime } from "../../sound";
import { Button, Link } from "../../ui/controls/Button";
import { Sheet } from "../../ui/overlays/Sheet";
import { load, save, useSaved } from "../../ui/storage";
import { isolated, listOf } from "../../ui/text";
import { ownGames, useRoom } from "../session";
import { useWaitingTable } from "./useWaitingTable";

/** After this long without a visit, the page no longer keeps me in a room. */
const NIGHT_MS = 6 * 3600 * 1000;
const CALLS_KEPT = 50;

type Visit = { id: string; at: number } | null;

/** From now on the page stays in that room, whatever else it shows. */
export const stayIn = (id: string) => save("room", { id, at: Date.now() });

function useTonightsRoom(): string | null {
  const [visit] = useSaved<Visit>("room", null);
  return visit && Date.now() - visit.at < NIGHT_MS ? visit.id : null;
}

/**
 * Calls me to each new table of tonight's room: at once from the room, and by asking from anywhere else. It calls
 * again when a table that I have wandered from waits for me.
 */
export function Calls({ route: [page, place], games }: { route: string[]; games: GameInfo[] }) {
  const id = useTonightsRoom();
  const { here } = useRoom(["tv", "screen", "show"].includes(page ?? "") ? null : id);
  const [answered] = useSaved<string[]>("answered-calls", []);
  const mine = ownGames(here);
  const table = mine.find((it) => !answered.includes(it.id));
  const answer = () =>
    table && save("answered-calls", [...load<string[]>("answered-calls", []), table.id].slice(-CALLS_KEPT));
  const atIt = page === "table" && !!table && table.id === place;
  // Two people on one device may be at two tables, and the second must not be carried off.
  const waiting = page === "room" && place === id;

  useLayoutEffect(() => {
    if (!table) return;
    if (atIt) answer();
    else if (waiting) go("table", table.id);
    else chime();
  }, [table?.id, atIt, waiting]);

  const playing = page === "table" && mine.some((it) => it.id === place);
  // A game that was left for a newer one calls nobody.
  const away = playing
    ? []
    : mine.filter((it) => it.began_at > (mine[0]?.began_at ?? 0) - 1).map((it) => it.id);
  const turn = useWaitingTable(here, away);
  useLayoutEffect(() => {
    if (turn.waiting) chime();
  }, [turn.waiting]);

  const called = table ?? mine.find((it) => it.id === turn.waiting);
  if (!called || atIt || (table && waiting)) return null;
  const putOff = () => {
    answer();
    turn.putOff();
  };
  const others = called.players.filter(({ seat }) => seat !== called.seat).map(({ name }) => isolated(name));
  return (
    <Sheet title={table ? "Your table is ready" : "It is your turn"} onClose={putOff}>
      <p role="alert">
        {games.find(({ name }) => name === called.game)?.title} {table ? "has started" : "is waiting for you"}
        , with {listOf(others)}.
      </p>
      <Button kind="primary" onClick={() => go("table", called.id)}>
        Go to my table
      </Button>
      <Button onClick={putOff}>Not now</Button>
    </Sheet>
  );
}

/** The arrow that leads to tonight's room or, without one, home. */
export function WayBack() {
  const id = useTonightsRoom();
  return <Link kind="quiet" icon="back" label={id ? "The room" : "Home"} href={id ? `#/room/${id}` : "#/"} />;
}
