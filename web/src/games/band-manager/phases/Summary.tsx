import type { ComponentChildren } from "preact";
import { PlayerName } from "../../../table/PlayerName";
import { capitalise, count } from "../../../ui/text";
import { nameOf } from "../../screens";
import { fansIn, latestTour, type Play, type Props } from "../types";
import { LastTour } from "./LastTour";

/** Where a player's fans came from, and went. */
function career(play: Play, seat: number) {
  const tours = play.events.flatMap((it) =>
    it.type === "tour_set_out" && it.members.includes(seat) ? [it] : [],
  );
  const picked = play.events.flatMap((it) => (it.type === "picked" && it.seat === seat ? it.cards : []));
  const laid = tours.flatMap(({ grid }) => grid.filter((it) => it.seat === seat).map(({ card }) => card));
  const [won, spent] = [fansIn(play, picked), fansIn(play, laid)];
  const managed = tours.filter((tour) => tour.seat === seat).length;
  return {
    managed,
    joined: tours.length - managed,
    won,
    spent,
    drafted: (play.view.scores[seat] ?? 0) - won + spent,
  };
}

export function whyWon(play: Play): ComponentChildren {
  const { winners, scores, ending } = play.view;
  const [winner = 0] = winners;
  const { tour } = latestTour(play);
  const total = count(scores[winner] ?? 0, "fan");
  if (ending !== "fans" || !tour)
    return `Nobody could reach ${play.components.fans_to_win} fans, and ${total} was the most.`;
  const { managed, joined } = career(play, winner);
  const last = play.events.findLast((it) => it.type === "picked");
  const how = tour.members.length === 1 ? "touring alone as" : "in the spoils of";
  return [
    `${capitalise(nameOf(play, winner))} reached ${total} in ${count(managed + joined, "tour")}, taking the last ${fansIn(play, last?.cards ?? [])} ${how} `,
    <bdi key="band">{tour.band}</bdi>,
    ".",
  ];
}

/** For the final screen: everybody's tours and fans, and the last tour's poster. */
export function Summary({ play }: Props) {
  const { scores } = play.view;
  const rows = scores
    .map((fans, seat) => ({ fans, seat, ...career(play, seat) }))
    .sort((a, b) => b.fans - a.fans);
  const drafts = rows.some(({ drafted }) => drafted);
  return (
    <>
      <table class="panel careers">
        <caption class="unseen">Where the fans came from</caption>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Tours led</th>
            <th scope="col">Tours joined</th>
            {drafts && <th scope="col">Fans drafted</th>}
            <th scope="col">Fans won</th>
            <th scope="col">Fans spent</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, managed, joined, drafted, won, spent }) => (
            <tr key={seat}>
              <th scope="row">
                <PlayerName play={play} seat={seat} />
              </th>
              <td>{managed}</td>
              <td>{joined}</td>
              {drafts && <td>{drafted}</td>}
              <td>{won}</td>
              <td>{spent}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {latestTour(play).tour && <LastTour play={play} />}
    </>
  );
}
