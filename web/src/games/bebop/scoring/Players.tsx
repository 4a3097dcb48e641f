import { useState } from "preact/hooks";
import type { PlayerView } from "../../../generated/bebop";
import { PlayerName } from "../../../table/PlayerName";
import { Glyph } from "../../../ui/graphics/Icon";
import { classes, count } from "../../../ui/text";
import { DieFace } from "../board/pieces";
import { PIECES } from "../flights";
import { recentChanges } from "../recentChanges";
import { LongSheet } from "../text/LongSheet";
import { TILES } from "../text/tiles";
import { dieName, me, openSeats, type Props, seatsLeft, tilesOf } from "../types";
import { Standings } from "./Summary";
import { TokenCounts, TokenTable } from "./Tokens";

/** A player's dice, as far as this view knows them. */
export function Dice({
  play,
  seat,
  player: { dice, glimpsed, dice_count },
}: Props & { seat?: number; player: PlayerView }) {
  const rerolled = recentChanges(play).rerolled.get(seat ?? -1);
  return (
    <span class="dice">
      {Array.from({ length: dice_count }, (_, place) => {
        const die = (dice ?? glimpsed)[place] ?? null;
        return (
          <DieFace
            key={place}
            die={die}
            unsure={!dice && !glimpsed[place]?.sure}
            rolled={rerolled === (die && dice ? dieName(die) : "hidden")}
            piece={seat === undefined || seat === play.view.seat ? undefined : PIECES.held(seat, die)}
          />
        );
      })}
    </span>
  );
}

/** Just this view's own dice, for a replay with all hands open. */
export function OpenHand({ play }: Props) {
  const player = me(play);
  return player ? (
    <span class="open-hand">
      <Dice play={play} player={player} />
    </span>
  ) : null;
}

/** Everybody's score and pieces. A tap shows more of a player. */
export function Players({ play }: Props) {
  const [open, setOpen] = useState<number | null>(null);
  const { players, scores, active, ending } = play.view;
  const { gains } = recentChanges(play);
  return (
    <div class="agents" data-count={players.length} data-band="players" data-part="players">
      {players.map((player, seat) => (
        <button
          key={play.seats[seat]?.badge}
          type="button"
          class={classes("agent", seat === active && !ending && "active")}
          aria-current={seat === active && !ending}
          data-place={`seat-${seat}`}
          onClick={() => setOpen(seat)}
        >
          <PlayerName play={play} seat={seat} />
          <span class="tally">
            <b>{scores[seat]}</b>
            <span class="unseen"> points</span>
            {!ending && !!gains[seat] && (
              <ins key={gains[seat]} title="Gained since your last move">
                <span aria-hidden="true">+</span>
                <span class="unseen">, up </span>
                {gains[seat]}
              </ins>
            )}
          </span>
          <Dice play={play} seat={seat} player={player} />
          <span class="held">
            <small>Tokens</small> <TokenCounts play={play} seat={seat} />
          </span>
          <small class="left">{count(seatsLeft(play, seat), "seat")} left</small>
        </button>
      ))}
      {open !== null && <PlayerDetails play={play} seat={open} onClose={() => setOpen(null)} />}
    </div>
  );
}

function PlayerDetails({ play, seat, onClose }: Props & { seat: number; onClose: () => void }) {
  const player = play.view.players[seat];
  if (!player) return null;
  return (
    <LongSheet title={play.seats[seat]?.name ?? ""} onClose={onClose}>
      <div class="programme">
        <h3>
          Dice{" "}
          {!player.dice && (
            <small>
              {play.view.options.memory_aids
                ? "secret, but for those seen leaving the queue"
                : "secret, and memory aids are off"}
            </small>
          )}
        </h3>
        {player.dice_count ? <Dice play={play} player={player} /> : <p class="muted">None left</p>}
        <h3>
          Seats left <small>{openSeats(play, seat).length} more open on the board</small>
        </h3>
        <ul class="supply">
          {tilesOf(play).map((tile) => (
            <li key={tile} class={classes(!player.supply[tile] && "spent")}>
              <Glyph path={TILES[tile].path} /> {TILES[tile].title}: {player.supply[tile] || "none"}
            </li>
          ))}
        </ul>
      </div>
      <Standings play={play} />
      <TokenTable play={play} />
    </LongSheet>
  );
}
