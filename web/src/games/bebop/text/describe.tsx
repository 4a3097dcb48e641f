import type { ComponentChildren } from "preact";
import { PlayerName } from "../../../table/PlayerName";
import { count } from "../../../ui/text";
import { nameOf } from "../../screens";
import { DieFace } from "../board/pieces";
import { dieName, type GameEvent, type Play } from "../types";
import { payout } from "./points";
import { TILES, yourTile } from "./tiles";

export function describe(event: GameEvent, play: Play, forgotten = false): ComponentChildren {
  const who = (seat: number) => <PlayerName play={play} seat={seat} />;
  const by = (seat: number, ...words: ComponentChildren[]) => [who(seat), " ", ...words];

  switch (event.type) {
    case "goes_first":
      return by(event.seat, "opened the festival");
    case "claimed":
      return by(
        event.seat,
        `claimed ${event.hex}`,
        event.tile !== "basic" && ` with ${TILES[event.tile].title.replace(/^(The )?/, "the ")}`,
      );
    case "booted":
      return by(event.seat, `got booted off ${event.hex} by ${nameOf(play, event.by)}`);
    case "rerolled":
      return event.before && event.after
        ? by(
            event.seat,
            `rerolled ${dieName(event.before)}, and got ${event.after.face}${event.after.face === event.before.face ? " again" : ""}`,
          )
        : by(event.seat, "rerolled a die");
    case "booked":
      return by(
        event.seat,
        `booked ${dieName(event.die)} on ${event.hex}`,
        event.points > 0 && ` for ${count(event.points, "point")}`,
        event.banner && `, and its family took the ${event.die.colour} banner`,
      );
    case "took":
      if (forgotten && event.seat !== play.view.seat) return by(event.seat, "took a die from the queue");
      return by(event.seat, "took ", <DieFace die={event.die} />, " from the queue");
    case "drew":
      return by(event.seat, "drew ", event.die ? <DieFace die={event.die} /> : "a die", " from the bag");
    case "performed":
      return [
        <b key="stage" class="headliner">
          Stage {event.stage} played
        </b>,
        `, and paid ${payout(play, event.features)}`,
      ];
    case "banner_scored":
      return `The ${event.colour} banner paid ${payout(play, event.features)}`;
    case "ended":
      return "The festival is over";
    default:
      return null;
  }
}

export function notice(event: GameEvent, play: Play): string | null {
  if (event.type !== "booted" || event.seat !== play.view.seat) return null;
  return `${nameOf(play, event.by)} booted you off ${event.hex}: the Boot can take a seat that has no die yet. You get ${yourTile(event.tile)} back to place again.`;
}
