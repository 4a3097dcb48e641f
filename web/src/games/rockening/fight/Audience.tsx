import "./audience.css";
import { BotStyle, hasStyle } from "../../../coach/Character";
import { PlayerName } from "../../../table/PlayerName";
import { playedByBot } from "../../../table/playedByBot";
import { inOrder, type Play, type Props } from "../types";

/** The seats of bots that have a taste. A stand-in has none, and a random bot votes at random. */
function characters(play: Play): number[] {
  return inOrder(play).filter((seat) => hasStyle(play.seats[seat]));
}

export function Tastes({ play }: Props) {
  const seats = characters(play);
  return !seats.length ? null : (
    <ul class="tastes" aria-label="The bots’ tastes">
      {seats.map((seat) => (
        <li key={seat}>
          <PlayerName play={play} seat={seat} />
          <BotStyle seat={play.seats[seat]} game="rockening" />
        </li>
      ))}
    </ul>
  );
}

/** For the first round, since a game against bots can start without a lobby. */
export function MeetTheAudience({ play }: Props) {
  return play.view.seat === null || !characters(play).length ? null : (
    <section class="clipping">
      <h3>What the bots will vote for</h3>
      <Tastes play={play} />
    </section>
  );
}

export function Criteria({ play }: Props) {
  return (
    <>
      {play.preview.judged_by.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  );
}

export function JudgedBy({ play, title = "What the bots judge by" }: Props & { title?: string }) {
  return !play.seats.some(playedByBot) ? null : (
    <details class="clipping criteria">
      <summary>{title}</summary>
      <Criteria play={play} />
      <Tastes play={play} />
    </details>
  );
}
