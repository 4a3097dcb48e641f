import { useState } from "preact/hooks";
import type { RoomGame } from "../../generated/rooms";
import { PastGames } from "../../home/PastGames";
import { Link } from "../../ui/controls/Button";
import { SegmentedControl } from "../../ui/controls/SegmentedControl";
import { Sheet } from "../../ui/overlays/Sheet";
import type { RoomProps } from "../RoomPage";
import { type Period, StandingsTable } from "../StandingsTable";

const PERIODS = [
  ["tonight", "Tonight"],
  ["always", "All time"],
] as const;

export function Standings({ room, connection, games, onClose }: RoomProps & { onClose: () => void }) {
  const [period, setPeriod] = useState<Period>(
    room.people.some((it) => it.played_tonight) ? "tonight" : "always",
  );
  return (
    <Sheet title="Standings" onClose={onClose}>
      <SegmentedControl label="Games of" choices={PERIODS} value={period} onChange={setPeriod} />
      <StandingsTable room={room} period={period} />
      <Link icon="calendar" href="#/gig">
        First tries at the daily gig
      </Link>
      <PastGames
        title="Past games"
        games={games}
        first={room.tables}
        more={(skip) => connection.call<RoomGame[]>("GET", `/games?skip=${skip}`)}
      />
    </Sheet>
  );
}
