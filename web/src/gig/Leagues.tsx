import "../room/standings.css";
import "./gig.css";
import type { Gig, League } from "../generated/rooms";
import { Badge } from "../ui/graphics/Badge";
import { capitalise, classes, ordinal } from "../ui/text";
import { marksOf, resultText } from "./text";

/** The first tries in each of my rooms. A room in which nobody has played is left out. */
export function Leagues({ gig }: { gig: Gig }) {
  const played = gig.leagues.filter(({ rows }) => rows.length > 0);
  return (
    <>
      {played.map((league) => (
        <section key={league.room} class="panel stack" aria-label={`First tries in ${league.name}`}>
          <h2 class="league-name">
            First tries in <bdi>{league.name}</bdi>
          </h2>
          <LeagueTable gig={gig} league={league} />
        </section>
      ))}
    </>
  );
}

function LeagueTable({ gig, league }: { gig: Gig; league: League }) {
  return (
    <table class="room-standings league">
      <thead>
        <tr>
          <th>Player</th>
          <th>Came</th>
          <th>{capitalise(gig.score_unit)}s</th>
        </tr>
      </thead>
      <tbody>
        {league.rows.map(({ rank, name, badge, you, result }) => (
          <tr key={name} class={classes(you && "mine")}>
            <th scope="row">
              <b class="who">
                <span class="rank">{rank && `${rank}.`}</span>
                <Badge badge={badge} /> <bdi class="clip">{name}</bdi>
              </b>
              <small class="muted">{capitalise(marksOf(result).join(", "))}</small>
            </th>
            {result.place === null ? (
              <td colSpan={2} class="muted unfinished">
                {resultText(gig, result)}
              </td>
            ) : (
              <>
                <td class="place">
                  {ordinal(result.place)} of {gig.opponents.length + 1}
                </td>
                <td>{result.score}</td>
              </>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
