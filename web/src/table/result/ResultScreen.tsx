import { useEffect, useState } from "preact/hooks";
import type { Play, Screens, Shapes } from "../../games/screens";
import type { GameInfo } from "../../generated/api";
import { AfterGig } from "../../gig/AfterGig";
import { Leagues } from "../../gig/Leagues";
import { useGigOf } from "../../gig/useGig";
import { NextGame, WinTally } from "../../lobby/NextGame";
import { SaveLinkPrompt } from "../../me/PrivateLink";
import { personAt, saveTable, tokensAt } from "../../net/seats";
import type { Session } from "../../net/session";
import { RatingNews } from "../../record/RatingNews";
import { StandingsTable } from "../../room/StandingsTable";
import { Button, Link } from "../../ui/controls/Button";
import { Switch } from "../../ui/controls/Switch";
import { crowdFavourite } from "../room/Crowd";
import { useOwnRoom } from "../room/RoomAtTable";
import { Result } from "./Result";

interface Props extends Session {
  games: GameInfo[];
  screens: Screens<Shapes>;
  play: Play<Shapes>;
}

export function ResultScreen({ games, screens, play, ...session }: Props) {
  const { table } = session;
  const room = useOwnRoom(table)?.room;
  const person = personAt(table.id, session.connection.token);
  const gig = useGigOf(session);
  const [showTable, setShowTable] = useState(false);
  const { winners, seat } = play.view;
  // On a shared device, "you" would be ambiguous.
  const viewer = tokensAt(table.id).length > 1 ? { ...play, view: { ...play.view, seat: null } } : play;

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
    <>
      <Result screens={screens} play={viewer} abandoned={table.abandoned}>
        {person && seat !== null && <RatingNews {...session} personKey={person.key} />}
        {room && crowdFavourite(room, table.id) && <p class="panel">{crowdFavourite(room, table.id)}</p>}
        {gig && <Leagues gig={gig} />}
        <WinTally table={table} winners={winners} />
        {screens.Summary && !table.abandoned && <screens.Summary play={play} />}
        {room && (
          <section class="panel stack night" aria-label="Tonight’s standings">
            <h2 class="tape">Tonight</h2>
            <StandingsTable room={room} period="tonight" />
          </section>
        )}
        {person && <SaveLinkPrompt personKey={person.key} />}
        <SaveRecord id={table.id} />
      </Result>
      <footer class="what-next" data-band="what-next">
        <div class="shortcuts">
          {session.game.levels.includes("expert") && (
            <Link icon="bulb" href={`#/review/${table.id}`}>
              {seat === null ? "Review the game" : "Review my game"}
            </Link>
          )}
          <Link icon="play" href={`#/replay/${table.id}/${viewer.view.seat ?? "table"}`}>
            Watch the replay
          </Link>
          <Button icon="eye" onClick={() => setShowTable(true)}>
            See the table
          </Button>
          <Link icon="home" href="#/">
            Home
          </Link>
        </div>
        <AfterGig {...session} gig={gig} />
        {!table.room && !table.gig && <NextGame {...session} games={games} />}
        {room && (
          <Link kind="primary" href={`#/room/${room.id}`}>
            Back to the room
          </Link>
        )}
      </footer>
    </>
  );
}

function SaveRecord({ id }: { id: string }) {
  const [named, setNamed] = useState(false);
  return (
    <div class="panel stack save-record">
      <Link icon="download" href={`api/tables/${id}/record${named ? "?names=true" : ""}`} download>
        Save record
      </Link>
      <Switch
        label="With the players’ names"
        help="Whoever gets the file can read them."
        on={named}
        onChange={setNamed}
      />
    </div>
  );
}
