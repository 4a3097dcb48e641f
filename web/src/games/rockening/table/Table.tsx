import { useEffect } from "preact/hooks";
import { playedByBot } from "../../../table/playedByBot";
import { useFocusKept } from "../../../ui/focus";
import { isWaitedFor } from "../../screens";
import { CardList, CardViewer } from "../cards/CardViewer";
import { ListenButton } from "../cards/ListenButton";
import { SaveLinkPrompt } from "../collection/link/SaveLinkPrompt";
import { JudgedBy } from "../fight/Audience";
import { Fight } from "../fight/Fight";
import { Poster } from "../fight/Poster";
import { Reveal, Tally } from "../fight/Tally";
import { Stakes, usePassing, useStakes } from "../hooks";
import { useBidding } from "../trading/Bidding";
import { useSelling } from "../trading/Selling";
import { bandTune } from "../tune";
import { Opening } from "../turn/Opening";
import { useTurn } from "../turn/Turn";
import { lastEvent, type Props, stepOf } from "../types";
import { PhaseLayout } from "./PhaseLayout";
import { Splash } from "./Splash";

const HAND = ".hand [tabindex='0']";

export function Table({ play }: Props) {
  const { view } = play;
  const [passing] = usePassing(play);
  const passes =
    passing &&
    view.legal.length > 0 &&
    isWaitedFor(view) &&
    view.auction?.seller !== view.seat &&
    !!view.auction;
  useEffect(() => {
    if (passes) play.send({ type: "pass" });
  }, [passes, stepOf(play)]);
  useFocusKept(HAND, ".floor");

  return (
    <Stakes.Provider value={useStakes(play)}>
      <SaveLinkPrompt play={play} />
      <CardViewer play={play}>
        <Opening play={play} />
        <Splash play={play} />
        <Phase play={play} />
      </CardViewer>
      <LatestCount play={play} />
    </Stakes.Provider>
  );
}

/** Turns and trades share one component, so that the hand, which is slow to draw, stays from step to step. */
function Round({ play }: Props) {
  const [bidding, selling, turn] = [useBidding(play), useSelling(play), useTurn(play)];
  useFocusKept(HAND, ".moves > :last-child > button");
  return bidding ?? selling ?? turn;
}

function Phase({ play }: Props) {
  const { phase, results, winners } = play.view;
  if (phase === "line_up" || phase === "vote") return <Fight key={results.length} play={play} />;
  if (phase !== "over") return <Round play={play} />;
  return (
    <PhaseLayout play={play}>
      <ul class="ballot past">
        {play.view.bands
          .toSorted((a, b) => Number(winners.includes(b.seat)) - Number(winners.includes(a.seat)))
          .map((band) => (
            <li key={band.seat} class="stack">
              <Poster play={play} band={band} />
              <Verdict play={play} seat={band.seat} title="As the bots see it:" />
            </li>
          ))}
      </ul>
      <Counts play={play} />
    </PhaseLayout>
  );
}

function Verdict({ play, seat, title }: Props & { seat: number | null; title: string }) {
  const verdict = play.preview.verdicts.find((it) => it.seat === seat);
  return !verdict ? null : (
    <p class="small">
      <b>{title}</b> {verdict.text}
    </p>
  );
}

function LatestCount({ play }: Props) {
  const [result, seq] = [play.view.results.at(-1), lastEvent(play, "counted")?.seq];
  return result && seq ? <Reveal key={seq} play={play} result={result} seq={seq} /> : null;
}

const BALLOTS = { vote: "The vote", runoff: "The runoff", playoff: "The playoff" };

function Counts({ play }: Props) {
  return (
    <>
      {play.view.results.toReversed().map((result, n) => (
        <details key={n} class="clipping" open={n === 0}>
          <summary>{BALLOTS[result.kind]}</summary>
          <Tally play={play} result={result} reasons />
        </details>
      ))}
      <JudgedBy play={play} />
    </>
  );
}

export function Summary({ play }: Props) {
  const { bands, winners } = play.view;
  return (
    <>
      <SaveLinkPrompt play={play} />
      <div class="zine summary stack">
        {bands
          .filter(({ seat }) => winners.includes(seat))
          .map((band) => (
            <div key={band.seat} class="stack">
              <Poster play={play} band={band} />
              <ListenButton tune={bandTune(band)}>Encore!</ListenButton>
            </div>
          ))}
        {play.seats.some(playedByBot) && (
          <Verdict play={play} seat={play.view.seat} title="Your band, as the bots see it:" />
        )}
        <Counts play={play} />
      </div>
      <LatestCount play={play} />
    </>
  );
}

export const OpenHand = ({ play }: Props) => (
  <CardViewer play={play}>
    <CardList cards={play.view.hand} />
  </CardViewer>
);
