import { useLayoutEffect } from "preact/hooks";
import type { GameInfo, TableState } from "../generated/api";
import { linkTo } from "../lobby/invite/Links";
import { count } from "../ui/text";
import { BetweenGames } from "./between/BetweenGames";
import { Seating } from "./between/Seating";
import { Canvas, Notice } from "./Canvas";
import { GameShow } from "./game/GameShow";
import type { WayIn } from "./Join";
import { useDirector } from "./pacing/director";
import { useLink } from "./useLink";

const NO_INVITE = { title: "Ask the host for a link", text: "This screen was opened without the invite." };

interface Props {
  id: string;
  invite: string | undefined;
  games: GameInfo[];
}

/** `#/tv/TABLE/INVITE`: the show for a table that has no room. It follows the players to their next game. */
export function TableShow({ id, invite, games }: Props) {
  const { feeds, shot } = useDirector([id], null);
  const link = useLink(async () => (invite ? linkTo(`table/${id}/${invite}`) : undefined), id);
  const wayIn: WayIn = invite ? { link } : { closed: NO_INVITE };
  const feed = feeds.get(id);
  const { table, refusal, live } = feed?.connection ?? {};
  useLayoutEffect(() => {
    if (table?.next) location.replace(location.hash.replace(id, table.next));
  }, [table?.next]);

  if (refusal) return <Notice title="No show">{refusal.message}</Notice>;
  if (!table || !feed) return <Notice title="Tuning up…" />;
  const { loaded, heardAt } = feed;
  return (
    <Canvas game={table.game} offline={!live}>
      {table.status === "lobby" && <Lobby table={table} games={games} wayIn={wayIn} />}
      {loaded && (
        <GameShow
          {...loaded}
          {...{ games, wayIn, heardAt }}
          shot={shot ?? { play: loaded.play, step: 0, spotlit: false }}
        />
      )}
    </Canvas>
  );
}

function Lobby({ table, games, wayIn }: { table: TableState; games: GameInfo[]; wayIn: WayIn }) {
  const guests = table.seats.map(({ badge, name, wins }) => ({
    id: `${badge} ${name}`,
    badge,
    name: name ?? "Open seat",
    faint: !name,
    note: name && table.games > 0 ? count(wins, "win") : undefined,
  }));
  const title = table.games ? `Tonight, after ${count(table.games, "game")}` : "At the table";
  return (
    <BetweenGames title="Game night" next={table} games={games} wayIn={wayIn}>
      <Seating groups={[{ title, guests }]} />
    </BetweenGames>
  );
}
