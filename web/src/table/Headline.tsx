import { BotClosingLine } from "../coach/Character";
import { namesOf, type Play, type Screens, type Shapes } from "../games/screens";
import { capitalise, classes, ordinal } from "../ui/text";
import { PlayerName, SeatBadge } from "./PlayerName";
import { placesByScore } from "./places";

interface Props {
  screens: Screens<Shapes>;
  play: Play<Shapes>;
  abandoned?: boolean;
  /** Whether several people are on this device. */
  shared?: boolean;
}

/** Who won and why, and everybody's place. */
export function Headline({ screens, play, abandoned, shared }: Props) {
  const { scores, winners } = play.view;
  const places = (!abandoned && screens.places?.(play)) || placesByScore(play.view);
  const ranking = scores
    .map((score, seat) => ({ score, seat, won: winners.includes(seat), place: places[seat] ?? 0 }))
    .sort((a, b) => a.place - b.place);
  // On a shared device, "you" would be ambiguous.
  const viewer = shared ? { ...play, view: { seat: null } } : play;
  const why = !abandoned && screens.whyWon?.(play);
  const verb = winners.length > 1 ? "share the win" : winners[0] === viewer.view.seat ? "win" : "wins";
  return (
    <>
      {winners.length > 0 && <Confetti />}
      <section class={classes("headline stack always-light", abandoned && "cancelled")} aria-label="Result">
        <div class="row wrap">
          {winners.map((winner) => (
            <SeatBadge key={winner} play={play} seat={winner} />
          ))}
        </div>
        <h2>{abandoned ? "Show cancelled" : `${capitalise(namesOf(viewer, winners))} ${verb}!`}</h2>
        {why && <div class="why-won">{why}</div>}
        <ol>
          {ranking.map(({ seat, score, won, place }) => (
            <li key={seat} class={classes("row", won && "won")}>
              {!abandoned && <span class="placing">{ordinal(place)}</span>}
              <span class="grow">
                <PlayerName play={viewer} seat={seat} />
              </span>
              {screens.score(score, play, seat)}
            </li>
          ))}
        </ol>
        <BotClosingLine play={play} />
      </section>
    </>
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
