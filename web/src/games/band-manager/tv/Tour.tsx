/** A tour from setting out to what each member takes home. */
import type { TourSetOut } from "../../../generated/band-manager";
import { useTune } from "../../../sound";
import { PlayerName } from "../../../table/PlayerName";
import { Fit } from "../../../tv/Fit";
import { classes, count } from "../../../ui/text";
import { namesOf } from "../../screens";
import { CardChips } from "../cards/Card";
import { riffOf } from "../riff";
import { fansFirst, fansIn, latestTour, type Play, type Props } from "../types";
import { Cards } from "./Cards";
import { Gig } from "./Turn";

/** How many cards fit across the pot's place, when one card is as tall as it. */
const POT_SHAPE = 2.3;

/** The number of columns that makes the cards largest. */
function columnsFor(cards: number): number {
  const size = (columns: number) => Math.min(POT_SHAPE / columns, 1 / Math.ceil(cards / columns));
  let best = 3;
  for (let columns = best; columns <= cards; columns++) if (size(columns) > size(best)) best = columns;
  return Math.min(best, cards);
}

export function SetOut({ play, tour }: Props & { tour: TourSetOut }) {
  const { band, level, members } = tour;
  useTune(riffOf(play, tour));
  return (
    <Gig play={play} band={members} level={level} live title={band}>
      {namesOf(play, members)} {members.length > 1 ? "set" : "sets"} out on a level {level}
      {members.length === 1 && " solo"} tour
    </Gig>
  );
}

function takenBy(play: Play, seat: number): string[] {
  return latestTour(play).since.flatMap((it) => (it.type === "picked" && it.seat === seat ? it.cards : []));
}

/** What each member has taken from the pot. */
function Shares({ play, picking }: Props & { picking?: boolean }) {
  return (
    <ul class="tv-shares" aria-label="Takings">
      {latestTour(play).tour?.members.map((seat) => {
        const cards = takenBy(play, seat);
        return (
          <li key={seat} class={classes(picking && play.view.actors.includes(seat) && "to-move")}>
            <Fit most={46}>
              <PlayerName play={play} seat={seat} />{" "}
              {cards.length ? <CardChips play={play} cards={cards} /> : !picking && "gets nothing"}
            </Fit>{" "}
            <b>+{count(fansIn(play, cards), "fan")}</b>
          </li>
        );
      })}
    </ul>
  );
}

export function Spoils({ play }: Props) {
  const { tour, since } = latestTour(play);
  const pot = fansFirst(play, since.find((it) => it.type === "spoils_revealed")?.cards ?? []);
  const columns = columnsFor(Math.max(1, pot.length));
  // A solo tour's pot is taken at once, and is shown first.
  const dividing = play.view.phase === "divide";
  const gone = dividing ? pot.filter((card) => !play.view.tour?.pot.includes(card)) : [];
  return (
    <div class="tv-spoils">
      <section aria-label="The spoils">
        <Fit most={60}>
          <h2>
            {pot.length ? "The spoils of" : "No spoils for"} <bdi>{tour?.band}</bdi>
          </h2>
        </Fit>
        <div class="tv-pot" style={{ "--columns": columns, "--rows": Math.ceil(pot.length / columns) }}>
          <Cards play={play} cards={pot} gone={gone} />
        </div>
      </section>
      <Shares play={play} picking={dividing} />
    </div>
  );
}

export function Takings({ play }: Props) {
  const { tour } = latestTour(play);
  return !tour ? null : (
    <div class="tv-spoils">
      <Gig play={play} band={tour.members} level={tour.level} title={tour.band}>
        Home from a level {tour.level} tour
      </Gig>
      <Shares play={play} />
    </div>
  );
}
