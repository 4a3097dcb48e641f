import "./standings.css";
import type { RoomState } from "../generated/rooms";
import { Badge } from "../ui/graphics/Badge";

export type Period = "tonight" | "always";

/** Those who have played, the most wins first. */
export function standingsOf(room: RoomState, period: Period) {
  return room.people
    .map((it) => (period === "always" ? it : { ...it, played: it.played_tonight, wins: it.wins_tonight }))
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.wins - a.wins || a.played - b.played);
}

export function StandingsTable({ room, period }: { room: RoomState; period: Period }) {
  const people = standingsOf(room, period);
  if (!people.length)
    return <p class="muted">No game has been finished{period === "tonight" && " tonight"} yet.</p>;
  return (
    <table class="room-standings">
      <thead>
        <tr>
          <th>Player</th>
          <th>Games</th>
          <th>Wins</th>
        </tr>
      </thead>
      <tbody>
        {people.map(({ id, badge, name, played, wins }) => (
          <tr key={id}>
            <th scope="row">
              <b class="who">
                <Badge badge={badge} /> <bdi class="clip">{name}</bdi>
              </b>
            </th>
            <td>{played}</td>
            <td>{wins}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
