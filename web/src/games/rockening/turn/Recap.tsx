import { PlayerName } from "../../../table/PlayerName";
import { classes } from "../../../ui/text";
import { CardList } from "../cards/CardViewer";
import { Tally } from "../fight/vote/Tally";
import { CutOutHeadline } from "../table/parts";
import { deadlineLine } from "../text/describe";
import { Goods } from "../trading/Bids";
import { lastEvent, type Props } from "../types";
import { inFirstRound, OpeningDraw } from "./Opening";

/** A recap of what brought the game to this stage, and the latest trade. */
export function Recap({ play }: Props) {
  const { stage, phase, results } = play.view;
  const [trade, call, tie] = [lastEvent(play, "traded"), lastEvent(play, "deadline_called"), results.at(-1)];
  return (
    <div class="clippings">
      {stage === "last_round" && phase !== "trim" && call && (
        <section class="clipping loud">
          <h2>
            <CutOutHeadline text="Deadline!" />
          </h2>
          <p>{deadlineLine(call, play)}</p>
        </section>
      )}
      {tie && (
        <section class="clipping">
          <h3>A tie, so the leaders play off</h3>
          <Tally play={play} result={tie} />
        </section>
      )}
      {trade && trade.seq > (lastEvent(play, "playoff_began")?.seq ?? 0) && (
        <section key={trade.seq} class={classes("clipping", trade.seq >= play.movedAt && "fresh")}>
          <h3>Latest trade</h3>
          <div class="swap">
            <div>
              <p>
                <PlayerName play={play} seat={trade.buyer} /> got
              </p>
              <CardList cards={[trade.card]} />
            </div>
            <div>
              <p>
                <PlayerName play={play} seat={trade.seller} /> got
              </p>
              <Goods
                cards={[...trade.shown, ...trade.blind]}
                blind={trade.blind_count - trade.blind.length}
                promise={trade.promise}
              />
            </div>
          </div>
        </section>
      )}
      {inFirstRound(play) && !trade && <OpeningDraw play={play} />}
    </div>
  );
}
