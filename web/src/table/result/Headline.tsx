import { BotClosingLine } from "../../coach/Character";
import { namesOf, type Play, type Screens, type Shapes } from "../../games/screens";
import { capitalise, classes, ordinal } from "../../ui/text";
import { PlayerName, SeatBadge } from "../PlayerName";
import { placesByScore } from "./places";

interface Props {
  screens: Screens<Shapes>;
  play: Play<Shapes>;
  abandoned?: boolean;
}

export function whoWon(play: Play<Shapes>): string {
  const { winners, seat } = play.view;
  const verb = winners.length > 1 ? "share the win" : winners[0] === seat ? "win" : "wins";
  return winners.length ? `${capitalise(namesOf(play, winners))} ${verb}!` : "Nobody wins";
}

export function rankingOf({ screens, play, abandoned }: Props) {
  const places = (!abandoned && screens.places?.(play)) || placesByScore(play.view);
  return play.view.scores
    .map((score, seat) => ({ score, seat, place: places[seat] ?? 0 }))
    .sort((a, b) => a.place - b.place);
}

/** The winner, why they won, and everybody's place. */
export function Headline({ screens, play, abandoned }: Props) {
  const { winners } = play.view;
  const why = !abandoned && screens.whyWon?.(play);
  return (
    <section class={classes("headline stack always-light", abandoned && "cancelled")} aria-label="Result">
      <div class="row wrap">
        {winners.map((winner) => (
          <SeatBadge key={winner} play={play} seat={winner} />
        ))}
        <h2>{abandoned ? "Show cancelled" : whoWon(play)}</h2>
      </div>
      {why && <div class="why-won">{why}</div>}
      <ol>
        {rankingOf({ screens, play, abandoned }).map(({ seat, score, place }) => (
          <li key={seat} class={classes("row", winners.includes(seat) && "won")}>
            {!abandoned && <span class="placing">{ordinal(place)}</span>}
            <span class="grow">
              <PlayerName play={play} seat={seat} />
            </span>
            {screens.score(score, play, seat)}
          </li>
        ))}
      </ol>
      <BotClosingLine play={play} />
    </section>
  );
}
