import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameInfo } from "../../generated/api";
import type { PersonState, RoomState } from "../../generated/rooms";
import { crowdFavourite } from "../../table/room/Crowd";
import { count } from "../../ui/text";
import { Verdict } from "../game/Result";
import type { WayIn } from "../Join";
import type { LoadedTable } from "../pacing/tableFeed";
import { BetweenGames } from "./BetweenGames";
import { type Group, Seating } from "./Seating";
import { Standings } from "./Standings";

const PAGE_MS = 10_000;
const TICK_MS = 250;

interface Props {
  room: RoomState;
  games: GameInfo[];
  wayIn: WayIn;
  /** The games that have just been played. */
  results: LoadedTable[];
}

function groupsOf({ people, next: { tables } }: RoomState): Group[] {
  const guest = ({ id, badge, name }: PersonState) => ({ id, badge, name });
  const seated = tables.map((table, n) => ({
    title: tables.length > 1 ? `Table ${n + 1}` : "In the next game",
    guests: people.filter(({ id }) => table.people.includes(id)).map(guest),
    more: table.bots ? count(table.bots, "bot") : undefined,
  }));
  const watching = people.filter(({ playing, here }) => here && !playing).map(guest);
  return watching.length ? [...seated, { title: "Watching", guests: watching }] : seated;
}

/** Counts the pages that have been shown, from `first`. It goes back to 0 when `news` changes. */
function usePageTurns(first: number, news: string): number {
  const [, setTurns] = useState(0);
  const start = useRef({ news, page: first, at: Date.now() });
  if (start.current.news !== news) start.current = { news, page: 0, at: Date.now() };
  const turns = () => start.current.page + Math.floor(Math.max(0, Date.now() - start.current.at) / PAGE_MS);
  useLayoutEffect(() => {
    const timer = setInterval(() => setTurns(turns()), TICK_MS);
    setTurns(turns());
    return () => clearInterval(timer);
  }, [news]);
  return turns();
}

/** The seating, the standings and the last results take turns. An arrival brings the seating back. */
export function RoomBetweenGames({ room, games, wayIn, results }: Props) {
  const played = room.people.some(({ played }) => played > 0);
  const seating = <Seating key="seating" groups={groupsOf(room)} />;
  const standings = played ? [<Standings key="standings" room={room} />] : [];
  const verdicts = results.map((result) => (
    <Verdict
      key={result.table.id}
      {...result}
      games={games}
      remark={crowdFavourite(room, result.table.id)}
      label="Last game"
    />
  ));
  // With many results, the other pages come round between them.
  const pages = verdicts.length
    ? verdicts.flatMap((it) => [seating, ...standings, it])
    : [seating, ...standings];
  const news = JSON.stringify([room.people.map(({ id }) => id), room.next.game]);
  const turns = usePageTurns(played && results.length ? 1 : 0, news);
  return (
    <BetweenGames title={room.name} next={room.next} games={games} wayIn={wayIn}>
      {pages[turns % pages.length]}
    </BetweenGames>
  );
}
