import { PlayerName } from "../../../table/PlayerName";
import { Button } from "../../../ui/controls/Button";
import { Scroller } from "../../../ui/controls/Scroller";
import { Sheet } from "../../../ui/overlays/Sheet";
import { capitalise } from "../../../ui/text";
import { nameOf } from "../../screens";
import { useDraft } from "../../useDraft";
import { winRate } from "../cards/Card";
import { CardList, CardThumbnail } from "../cards/CardViewer";
import { MeetTheAudience } from "../fight/Audience";
import { Terms } from "../table/Masthead";
import { inOrder, lastEvent, type Play, type Props } from "../types";

export const inFirstRound = ({ view }: Play) => view.stage === "open" && view.turns < view.players.length;

export function whyFirst(play: Play): string {
  const { players, first } = play.view;
  const cards = players[first]?.flipped ?? [];
  const card = cards.at(-1);
  const whose = first === play.view.seat ? "yours" : `${nameOf(play, first)}’s`;
  if (!card || lastEvent(play, "goes_first")?.by_chance)
    return "Everybody turned up a card. The best records tied, so chance chose.";
  const best = cards.length > 1 ? `After a tie, ${whose}` : capitalise(whose);
  return `Everybody turned up a card. ${best} had won the best share of its fights: ${winRate(card)}.`;
}

/** Before my first move: who starts and why, and what we are playing for. */
export function Opening({ play }: Props) {
  const { seat, first, players } = play.view;
  const [seen, setSeen] = useDraft(play, "opening", false);
  if (seen || seat === null || !play.connection || play.movedAt || !inFirstRound(play)) return null;
  const title = first === seat ? "You go first" : `${nameOf(play, first)} goes first`;
  return (
    <Sheet title={title} class="question" onClose={() => setSeen(true)}>
      <Scroller label="The opening draw">
        <div class="stack">
          <p>{whyFirst(play)} Those cards sit out this game.</p>
          <CardList cards={players[first]?.flipped.slice(-1) ?? []} />
          <Terms play={play} />
          <MeetTheAudience play={play} />
        </div>
      </Scroller>
      <Button kind="primary" suggested={!!play.suggested} onClick={() => setSeen(true)}>
        Start playing
      </Button>
    </Sheet>
  );
}

/** Everybody's card, for a screen with room for them. */
export function OpeningDraw({ play }: Props) {
  return (
    <section class="clipping">
      <h3>The opening draw</h3>
      <p>{whyFirst(play)}</p>
      <ul class="cards flips">
        {inOrder(play).flatMap((seat) =>
          play.view.players[seat]?.flipped.map((card) => (
            <li key={card.id}>
              <CardThumbnail card={card} />
              <PlayerName play={play} seat={seat} />
              {winRate(card)} won
            </li>
          )),
        )}
      </ul>
    </section>
  );
}
