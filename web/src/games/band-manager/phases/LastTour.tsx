import { playTune } from "../../../sound";
import { PlayerName } from "../../../table/PlayerName";
import { Button } from "../../../ui/controls/Button";
import { count } from "../../../ui/text";
import { CardChips } from "../cards/Card";
import { forgottenEvents } from "../memory";
import { riffOf } from "../riff";
import { StageScene } from "../table/StageScene";
import { fansIn, latestTour, type Props } from "../types";

/** The poster of the latest tour, with what each member took home. */
export function LastTour({ play }: Props) {
  const { tour, since } = latestTour(play);
  if (!tour) {
    return (
      <section class="flyer always-light">
        <StageScene play={play} band={[]} level={1} />
        <header>
          <small>Band wanted</small>
          <h2>The first tour</h2>
        </header>
        <p>Fill level 1, the bottom row, with one card of each suit.</p>
      </section>
    );
  }
  const forgotten = play.events.indexOf(tour) < forgottenEvents(play);
  return (
    <section class="flyer always-light" aria-label="The last tour" data-part="last-tour">
      <StageScene play={play} band={tour.members} level={tour.level} />
      <header>
        <small>Last tour, level {tour.level}</small>
        <h2 dir="auto">{tour.band}</h2>
        <Button
          kind="quiet"
          icon="play"
          label="Hear their riff"
          onClick={() => playTune(riffOf(play, tour))}
        />
      </header>
      <ul>
        {tour.members.map((seat) => {
          const cards = since.flatMap((event) =>
            event.type === "picked" && event.seat === seat ? event.cards : [],
          );
          return (
            <li key={seat} class="row">
              <PlayerName play={play} seat={seat} />
              <span class="grow">
                took {!forgotten && (cards.length ? <CardChips play={play} cards={cards} /> : "nothing")}
              </span>
              <b>{forgotten ? count(cards.length, "card") : `+${count(fansIn(play, cards), "fan")}`}</b>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
