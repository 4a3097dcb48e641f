import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { Glyph } from "../../../ui/graphics/Icon";
import { Sheet } from "../../../ui/overlays/Sheet";
import { toast } from "../../../ui/overlays/Toast";
import { classes } from "../../../ui/text";
import { TILES } from "../text/tiles";
import { me, type Play, seatsLeft, type Tile, tilesOf } from "../types";
import type { StepProps } from "./Dock";
import { pickTile } from "./draft";

/** Why that seat could not use its power anywhere this turn. */
export function whyPowerless(play: Play, tile: Tile): string | undefined {
  const { preview, components } = play;
  if (tile !== "double_claim") return preview.powers[tile]?.length === 0 ? TILES[tile].nowhere : undefined;
  if (preview.room_for_two) return undefined;
  return seatsLeft(play, play.view.seat) > 1
    ? `A second claim would pass your limit of ${components.open_seats} open seats.`
    : "It is your last seat, so there is none to claim after it.";
}

/** The kind of seat that a claim will place, and a list of all mine with their powers. */
export function SeatPicker({ play, plan, next, onDraft }: StepProps) {
  const [open, setOpen] = useState(false);
  const supply = me(play)?.supply ?? {};
  const kinds = tilesOf(play);
  const specials = kinds.filter((tile) => tile !== "basic" && supply[tile]).length;
  if (!specials) return null;

  function pick(tile: Tile) {
    setOpen(false);
    onDraft(pickTile(play, plan, tile));
  }
  return (
    <div class={classes("seat-picker", !plan.tile && "wide")} data-part="seats">
      <Button class="aside" suggested={!!next.tile && !open} onClick={() => setOpen(true)}>
        {plan.tile ? "Change seat" : "Special seats"} {!plan.tile && <small>{specials} left</small>}
      </Button>
      {open && (
        <Sheet title="Which seat?" onClose={() => setOpen(false)}>
          <div class="seat-kinds">
            {kinds.map((tile) => {
              const { title, path, power } = TILES[tile];
              const left = supply[tile] ?? 0;
              const powerless = left > 0 && whyPowerless(play, tile);
              return (
                <button
                  key={tile}
                  type="button"
                  class="button"
                  aria-pressed={plan.tile === tile}
                  aria-disabled={!left || undefined}
                  data-suggested={next.tile === tile || undefined}
                  onClick={() => (left ? pick(tile) : toast(`${title}: you have none left.`))}
                >
                  <Glyph path={path} />
                  <span>
                    <b>
                      {title}, {left || "none"} left
                    </b>{" "}
                    {left > 0 && power} {powerless && <em>{powerless}</em>}
                  </span>
                </button>
              );
            })}
          </div>
        </Sheet>
      )}
    </div>
  );
}
