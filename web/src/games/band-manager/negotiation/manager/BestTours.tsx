import type { SuggestedTour } from "../../../../generated/band-manager";
import { Button } from "../../../../ui/controls/Button";
import { DraftMode } from "../../../../ui/controls/DraftMode";
import { count, listOf } from "../../../../ui/text";
import { nameOf, namesOf } from "../../../screens";
import { isSame } from "../../marks";
import { Layout } from "../../table/Layout";
import { TourGrid } from "../../table/TourGrid";
import { Headline, slotsInWords } from "../../text/terms";
import type { Play, Props } from "../../types";
import { Member, ShareInWords } from "../Answers";
import { Figures } from "../TheTable";

/** Names a tour by all that is on its grid, as its place in the list changes with every offer. */
export const tourKey = ({ grid, badges }: SuggestedTour) =>
  JSON.stringify([Object.entries(grid).sort(), Object.entries(badges)]);

/** The tour that the coach's move amounts to. Cards alone are laid by hand, which teaches more. */
export function coachsTour({ suggested = [], preview }: Play): SuggestedTour | undefined {
  if (suggested.length < 2 || !suggested.some(({ type }) => type === "admit")) return undefined;
  return preview.tours.find(
    ({ move }) =>
      move.length === suggested.length && move.every((action) => suggested.some((it) => isSame(it, action))),
  );
}

function Summary({ play, tour }: Props & { tour: SuggestedTour }) {
  const { level, missing, shares } = tour.outlook;
  const [mine, ...guests] = shares;
  const asked = tour.move.flatMap((action) => (action.type === "ask_for_card" ? [action.seat] : []));
  const band = guests.length
    ? ` with ${
        guests.length > 2
          ? `${guests.length} guests`
          : namesOf(
              play,
              guests.map(({ seat }) => seat),
            )
      }`
    : "";
  const theirs = guests.map(
    ({ seat, picks }, n) => `${nameOf(play, seat)} ${n ? "" : "gets "}${picks || "none"}`,
  );
  return (
    <>
      {missing.length ? (
        <>
          <Headline title={`Start a level ${level} tour${band}`}>{null}</Headline>
          The others must bring {slotsInWords(play, missing)}.{" "}
          {asked.length > 0 && `You ask ${namesOf(play, asked)}. `}
        </>
      ) : (
        <>
          <Headline title={`Level ${level}${band || " alone"}`}>
            <b class="gets">You get {count(mine?.picks ?? 0, "card")}.</b>
          </Headline>
          You give {mine?.gives.length ? count(mine.gives.length, "card") : "no card"}, and can expect{" "}
          {count(mine?.fan_picks ?? 0, "fan card")}. {theirs.length > 0 && `${listOf(theirs)}. `}
        </>
      )}
      <span class="warning">
        {tour.without_badge && "You have no badge, so you pick only once. "}
        {tour.kicks.length > 0 && `It kicks ${namesOf(play, tour.kicks)}. `}
        {tour.caution}
      </span>
    </>
  );
}

interface TourListProps extends Props {
  chosen?: string;
  suggested?: SuggestedTour;
  onChoose: (key: string) => void;
}

export function TourList({ play, chosen, suggested, onChoose }: TourListProps) {
  return (
    <>
      {play.preview.tours.map((tour) => {
        const key = tourKey(tour);
        return (
          <button
            key={key}
            type="button"
            class="option"
            aria-pressed={chosen === undefined ? undefined : key === chosen}
            data-suggested={tour === suggested || undefined}
            onClick={() => onChoose(key)}
          >
            <Summary play={play} tour={tour} />
          </button>
        );
      })}
    </>
  );
}

interface BestToursProps extends Props {
  chosen: string;
  onChoose: (key: string) => void;
  onClose: () => void;
}

/** One of the best tours, tried on. */
export function BestTours({ play, chosen, onChoose, onClose }: BestToursProps) {
  const tour = play.preview.tours.find((it) => tourKey(it) === chosen);
  const coachs = coachsTour(play);
  const gone = "The offers have changed, and that tour is no longer among the best.";
  return (
    <DraftMode
      title="Try a tour"
      class="mode"
      data-band="draft"
      data-part="draft"
      suggestCancel={play.suggested && !coachs}
      onCancel={onClose}
    >
      <Layout
        play={play}
        grid={
          tour && (
            <>
              <TourGrid play={play} draft={{ ...tour, missing: tour.outlook.missing }} />
              <Figures play={play} outlook={tour.outlook} label="This tour" />
            </>
          )
        }
        actions={
          <Button
            kind="primary"
            class="wide"
            suggested={!!coachs && coachs === tour}
            whyNot={!tour && gone}
            onClick={async () => tour && (await play.send(...tour.move)) && onClose()}
          >
            Choose this tour
          </Button>
        }
      >
        {!tour && <p class="explainer warning">{gone}</p>}
        <section class="options" data-part="tours" aria-label="Best tours">
          <TourList
            play={play}
            chosen={chosen}
            suggested={coachs === tour ? undefined : coachs}
            onChoose={onChoose}
          />
        </section>
        {tour && (
          <ul class="band-list" aria-label="What everybody gets">
            {tour.outlook.shares.map(({ seat }) => (
              <li key={seat} class="answer">
                <div class="words">
                  <Member play={play} seat={seat} />{" "}
                  <ShareInWords play={play} shown={tour} outlook={tour.outlook} seat={seat} />
                </div>
              </li>
            ))}
          </ul>
        )}
      </Layout>
    </DraftMode>
  );
}
