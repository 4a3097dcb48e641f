import { classes } from "../../../ui/text";
import { Poster } from "../board/Board";
import { BoardOverlay } from "../board/BoardOverlay";
import { Cell, tokenOn } from "../board/Cell";
import { area, bounds, place } from "../board/hexes";
import { Planks } from "../board/pieces";
import type { Spotlight } from "../board/spotlight";
import { planOf } from "../turn/draft";
import type { Props } from "../types";

/** The whole board, only to be looked at. */
export function Board({ play, spotlight }: Props & { spotlight: Spotlight }) {
  const hexes = Object.values(play.components.hexes);
  const { x, y, width, height } = bounds(hexes);
  return (
    <div class="grounds tv-board">
      <Poster play={play} />
      <svg class="map" viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label="The board">
        <Planks />
        <path class="lawn" d={area(hexes)} />
        {hexes.map((hex) => {
          const band = spotlight.band?.spaces.includes(hex.id) ? spotlight.band : undefined;
          const token = band ? band.tokens[hex.id] : tokenOn(play, hex.id);
          const done = hex.kind === "stage" && !token && !band;
          return (
            <g
              key={hex.id}
              class={classes("hex", hex.kind, done && "done", hex.id === band?.solo && "solo")}
              data-hex={hex.id}
              transform={place(hex)}
            >
              <Cell play={play} hex={hex} token={token} placed={play.view.placed[hex.id]} />
            </g>
          );
        })}
        <BoardOverlay
          play={play}
          plan={planOf(play, {})}
          spotlight={spotlight}
          cursor={undefined}
          bootable={[]}
        />
      </svg>
    </div>
  );
}
