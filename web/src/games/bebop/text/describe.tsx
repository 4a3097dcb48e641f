import type { ComponentChildren } from "preact";
import { PlayerName } from "../../../table/PlayerName";
import { Banner, DieFace, Token } from "../board/pieces";
import { TILES } from "../board/tiles";
import { Gains } from "../scoring/Scores";
import type { Feature, GameEvent, Play } from "../types";

export function describe(event: GameEvent, play: Play, forgotten = false): ComponentChildren {
  const who = (seat: number) => <PlayerName play={play} seat={seat} />;
  const by = (seat: number, ...words: ComponentChildren[]) => [who(seat), " ", ...words];
  const paid = (features: { feature: Feature; points: number[] }[]) =>
    features.map(({ feature, points }) => (
      <span key={feature} class="paid">
        <Token feature={feature} /> {points.some(Boolean) ? <Gains play={play} points={points} /> : "nobody"}
      </span>
    ));

  switch (event.type) {
    case "goes_first":
      return by(event.seat, "opened the festival");
    case "claimed":
      return by(
        event.seat,
        `claimed ${event.hex}`,
        event.tile !== "basic" && ` (${TILES[event.tile].title})`,
      );
    case "booted":
      return by(event.seat, `got booted off ${event.hex}`);
    case "rerolled":
      return event.after
        ? by(event.seat, "rerolled ", <DieFace die={event.before} />, " to ", <DieFace die={event.after} />)
        : by(event.seat, "rerolled a die");
    case "booked":
      return by(
        event.seat,
        "booked ",
        <DieFace die={event.die} />,
        ` on ${event.hex}`,
        event.points > 0 && <b> +{event.points}</b>,
        event.banner && [" ", <Banner key="banner" colour={event.die.colour} />],
      );
    case "took":
      if (forgotten && event.seat !== play.view.seat) return by(event.seat, "took a die from the queue");
      return by(event.seat, "took ", <DieFace die={event.die} />);
    case "drew":
      return by(event.seat, "drew ", event.die ? <DieFace die={event.die} /> : "a die");
    case "performed":
      return [
        <b key="stage" class="headliner">
          Stage {event.stage} played
        </b>,
        paid(event.features),
      ];
    case "banner_scored":
      return [<Banner key="banner" colour={event.colour} />, " paid", paid(event.features)];
    case "ended":
      return "The festival is over";
    default:
      return null;
  }
}
