import { PlayerName } from "../../../table/PlayerName";
import { capitalise, classes } from "../../../ui/text";
import { nameOf } from "../../screens";
import { winRate } from "../cards/Card";
import { Cards, CardThumbnail } from "../cards/CardViewer";
import { MeetTheAudience } from "../fight/Audience";
import { Tally } from "../fight/Tally";
import { deadlineLine } from "../text/describe";
import { inOrder, lastEvent, type Props } from "../types";
import { CutOutHeadline, PromiseText } from "./parts";

/** A recap of what brought the game to this stage, and the latest trade. */
export function Recap({ play }: Props) {
  const { stage, phase, turns, players, results } = play.view;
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
              <Cards cards={[trade.card]} />
            </div>
            <div>
              <p>
                <PlayerName play={play} seat={trade.seller} /> got
              </p>
              <Cards
                cards={[...trade.shown, ...trade.blind]}
                hidden={trade.blind_count - trade.blind.length}
              />
              <PromiseText text={trade.promise} />
            </div>
          </div>
        </section>
      )}
      {stage === "open" && turns < players.length && <MeetTheAudience play={play} />}
      {stage === "open" && (!trade || turns < players.length) && <OpeningDraw play={play} />}
    </div>
  );
}

function OpeningDraw({ play }: Props) {
  const { players, first } = play.view;
  const byChance = lastEvent(play, "goes_first")?.by_chance;
  return (
    <section class="clipping">
      <h3>The opening draw</h3>
      <p>
        {capitalise(nameOf(play, first))} went first,{" "}
        {byChance ? "by lot after a tie" : "with the best share of wins"}. These cards sit out.
      </p>
      <ul class="cards flips">
        {inOrder(play).flatMap((seat) =>
          players[seat]?.flipped.map((card) => (
            <li key={card.id}>
              <CardThumbnail card={card} />
              <PlayerName play={play} seat={seat} />
              {winRate(card)}
            </li>
          )),
        )}
      </ul>
    </section>
  );
}
