import { useEffect, useState } from "preact/hooks";
import type { Play, Screens, Shapes } from "../games/screens";
import type { GameInfo } from "../generated/api";
import { saveTable, tokensAt } from "../net/seats";
import type { Session } from "../net/session";
import { NextGame, WinTally } from "../room/NextGame";
import { Button, Link } from "../ui/controls/Button";
import { Headline } from "./Headline";

interface Props extends Session {
  games: GameInfo[];
  tv?: boolean;
  screens: Screens<Shapes>;
  play: Play<Shapes>;
}

export function ResultScreen({ games, tv, screens, play, ...session }: Props) {
  const { table } = session;
  const [showTable, setShowTable] = useState(false);
  const { winners, seat } = play.view;

  useEffect(() => {
    if (seat !== null) saveTable(table.id, { over: true });
  }, [seat, table.id]);

  if (showTable) {
    return (
      <>
        <screens.Table play={play} />
        <Button class="back-to-result" icon="back" onClick={() => setShowTable(false)}>
          Back to the result
        </Button>
      </>
    );
  }
  return (
    <div class="finale" data-band="result">
      <Headline
        screens={screens}
        play={play}
        abandoned={table.abandoned}
        shared={tokensAt(table.id).length > 1}
      />
      <div class="stack">
        {!tv && <NextGame {...session} games={games} />}
        {!tv && session.game.levels.includes("expert") && (
          <Link icon="bulb" href={`#/review/${table.id}`}>
            {seat === null ? "Review the game" : "Review my game"}
          </Link>
        )}
        <WinTally table={table} winners={winners} />
        {screens.Summary && !table.abandoned && <screens.Summary play={play} />}
        {!tv && (
          <div class="shortcuts">
            <Link icon="play" href={`#/replay/${table.id}/open`}>
              Watch the replay
            </Link>
            <Button icon="eye" onClick={() => setShowTable(true)}>
              See the table
            </Button>
            <Link icon="download" href={`api/tables/${table.id}/record`} download>
              Save record
            </Link>
            <Link icon="home" href="#/">
              Home
            </Link>
          </div>
        )}
      </div>
    </div>
  );
}
