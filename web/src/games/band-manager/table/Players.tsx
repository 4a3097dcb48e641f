import { useState } from "preact/hooks";
import { PlayerName } from "../../../table/PlayerName";
import { Icon } from "../../../ui/graphics/Icon";
import { Sheet } from "../../../ui/overlays/Sheet";
import { classes, count } from "../../../ui/text";
import { CardChips } from "../cards/Card";
import { CrewCard } from "../cards/Crew";
import { CrewPatch } from "../cards/CrewPatch";
import { fansAreHidden, handsAreHidden } from "../memory";
import { crewOf, fansIn, type Props } from "../types";

/** Everybody's fans on the way to the win. A tap shows what is known of a player. */
export function Players({ play }: Props) {
  const [open, setOpen] = useState<number | null>(null);
  const { players, scores, active, first } = play.view;
  const goal = play.components.fans_to_win;
  const gained = (seat: number) =>
    fansIn(
      play,
      play.events.flatMap((e) =>
        e.seq >= play.movedAt && e.type === "picked" && e.seat === seat ? e.cards : [],
      ),
    );
  return (
    <div class="players" data-band="players" data-part="players" data-count={players.length}>
      {players.map(({ hand_size, crew }, seat) => (
        <button
          key={play.seats[seat]?.badge}
          type="button"
          class={classes("player", first !== null && seat === active && "active")}
          aria-current={first !== null && seat === active}
          data-place={`seat-${seat}`}
          onClick={() => setOpen(seat)}
        >
          <PlayerName play={play} seat={seat} />
          <span class="tally">
            <b>{scores[seat]}</b>
            {fansAreHidden(play, seat) ? (
              <small title="Banked fans. Memory aids are off, so those in hand are not shown.">
                <span aria-hidden="true">+?</span>
                <span class="unseen"> banked, plus unknown</span>
              </small>
            ) : gained(seat) ? (
              <ins key={gained(seat)} title="Gained since your last move">
                {" "}
                <span aria-hidden="true">▲</span>
                <span class="unseen">up </span>
                {gained(seat)}
              </ins>
            ) : (
              <small>/{goal}</small>
            )}
            <small class="unit"> fans</small>
            <small class="held" title="Cards in hand">
              <Icon name="cards" />
              {hand_size}
              <span class="unseen"> cards in hand</span>
            </small>
          </span>
          <span class="progress">
            <span class="meter" style={{ "--fans": (scores[seat] ?? 0) / goal }} />
            {crew.map((role) => (
              <CrewPatch key={role} crew={role} label={crewOf(play, role).title} />
            ))}
          </span>
        </button>
      ))}
      {open !== null && <PlayerDetails play={play} seat={open} onClose={() => setOpen(null)} />}
    </div>
  );
}

function PlayerDetails({ play, seat, onClose }: Props & { seat: number; onClose: () => void }) {
  const player = play.view.players[seat];
  if (!player) return null;
  const unseen = player.hand_size - player.shown.length;
  return (
    <Sheet title={play.seats[seat]?.name ?? ""} onClose={onClose}>
      <p>
        <b>{count(play.view.scores[seat] ?? 0, "fan")}</b>
        {fansAreHidden(play, seat) && " banked, plus any in hand,"} of the {play.components.fans_to_win} that
        win.
      </p>
      {handsAreHidden(play) ? (
        <p>
          In hand: {count(player.hand_size, "card")}. Memory aids are off, so nobody is reminded of another
          player’s cards or the fans among them. Picks are still made in the open.
        </p>
      ) : (
        <p>
          In hand, as the table knows it: <CardChips play={play} cards={player.shown} named />
          {unseen > 0 && ` ${count(unseen, "unseen card")}`}
          {player.hand_size === 0 && "nothing"}
        </p>
      )}
      <p>
        Banked: {player.banked.length ? <CardChips play={play} cards={player.banked} named /> : "nothing"}
      </p>
      {player.crew.map((role) => (
        <CrewCard key={role} play={play} crew={role} />
      ))}
      {player.story && (
        <p class="muted" dir="auto">
          {player.story}
        </p>
      )}
    </Sheet>
  );
}
