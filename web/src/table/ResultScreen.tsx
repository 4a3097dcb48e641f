import { useEffect, useState } from "preact/hooks";
import { BotClosingLine } from "../coach/Character";
import { namesOf, type Play, type Screens, type Shapes } from "../games/screens";
import type { GameInfo } from "../generated/api";
import { saveTable, tokensAt } from "../net/seats";
import type { Session } from "../net/session";
import { NextGame, WinTally } from "../room/NextGame";
import { Button, Link } from "../ui/controls/Button";
import { capitalise, classes, ordinal } from "../ui/text";
import { PlayerName, SeatBadge } from "./PlayerName";
import { placesByScore } from "./places";

interface Props extends Session {
  games: GameInfo[];
  tv?: boolean;
  screens: Screens<Shapes>;
  play: Play<Shapes>;
}

export function ResultScreen({ games, tv, screens, play, ...session }: Props) {
  const { table } = session;
  const [showTable, setShowTable] = useState(false);
  const { scores, winners, seat } = play.view;
  const places = (!table.abandoned && screens.places?.(play)) || placesByScore(play.view);
  const ranking = scores
    .map((score, seat) => ({ score, seat, won: winners.includes(seat), place: places[seat] ?? 0 }))
    .sort((a, b) => a.place - b.place);
  // On a shared device, "you" would be ambiguous.
  const viewer = tokensAt(table.id).length > 1 ? { ...play, view: { seat: null } } : play;
  const why = !table.abandoned && screens.whyWon?.(play);
  const verb = winners.length > 1 ? "share the win" : winners[0] === viewer.view.seat ? "win" : "wins";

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
      {winners.length > 0 && <Confetti />}
      <section
        class={classes("headline stack always-light", table.abandoned && "cancelled")}
        aria-label="Result"
      >
        <div class="row wrap">
          {winners.map((winner) => (
            <SeatBadge key={winner} play={play} seat={winner} />
          ))}
        </div>
        <h2>{table.abandoned ? "Show cancelled" : `${capitalise(namesOf(viewer, winners))} ${verb}!`}</h2>
        {why && <div class="why-won">{why}</div>}
        <ol>
          {ranking.map(({ seat, score, won, place }) => (
            <li key={seat} class={classes("row", won && "won")}>
              {!table.abandoned && <span class="placing">{ordinal(place)}</span>}
              <span class="grow">
                <PlayerName play={viewer} seat={seat} />
              </span>
              {screens.score(score, play, seat)}
            </li>
          ))}
        </ol>
        <BotClosingLine play={play} />
      </section>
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

const SCRAPS = Array.from({ length: 36 }, (_, n) => ({
  left: `${(n * 37) % 100}%`,
  animationDelay: `${((n * 53) % 120) / 100}s`,
  animationDuration: `${2 + ((n * 29) % 15) / 10}s`,
}));

function Confetti() {
  return (
    <div class="confetti">
      {SCRAPS.map((scrap) => (
        <i key={scrap.left} style={scrap} />
      ))}
    </div>
  );
}
