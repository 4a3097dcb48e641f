import { Who } from "../../shell/Who";
import { count } from "../../ui/text";
import { Chips } from "./Card";
import { fansIn, type Props } from "./types";

/** The poster of the latest tour, with what each member took home. */
export function LastTour({ play }: Props) {
  const start = play.events.findLastIndex(({ type }) => type === "tour_set_out");
  const [tour, ...after] = start < 0 ? [] : play.events.slice(start);
  if (tour?.type !== "tour_set_out") {
    return (
      <section class="flyer">
        <small>Coming soon</small>
        <h2>The first tour</h2>
        <p>Fill level 1, the bottom row, with one card of each suit.</p>
      </section>
    );
  }
  return (
    <section class="flyer" aria-label="The last tour">
      <small>Last on tour · level {tour.level}</small>
      <h2 dir="auto">{tour.band}</h2>
      <ul>
        {tour.members.map((seat) => {
          const cards = after.flatMap((event) =>
            event.type === "picked" && event.seat === seat ? event.cards : [],
          );
          return (
            <li key={seat} class="row">
              <Who play={play} seat={seat} />
              <span class="grow">
                <Chips play={play} cards={cards} />
              </span>
              <b>+{count(fansIn(play, cards), "fan")}</b>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
