import { useState } from "preact/hooks";
import type { CommonView, Play, Screens, Shapes } from "../games/screens";
import { PlayerName } from "../table/PlayerName";
import { Button } from "../ui/controls/Button";
import { Scroller } from "../ui/controls/Scroller";
import { Sheet } from "../ui/overlays/Sheet";
import type { Viewpoint } from "./place";

interface Props {
  screens: Screens<Shapes>;
  /** The public table. */
  play: Play<Shapes>;
  /** Each seat's view. */
  views: unknown[];
  viewpoint: Viewpoint;
  wide: boolean;
}

/** The secrets that the viewpoint shows. A phone has room for one hand: that of whoever is to act. */
export function Hands({ screens, play, views, viewpoint, wide }: Props) {
  const [listing, setListing] = useState(false);
  const everybody = [...views.keys()];
  const list = (seats: number[]) => (
    <ul class="open-hands" aria-label={seats.length > 1 ? "All hands" : "Open hand"}>
      {seats.map((seat) => (
        <li key={seat}>
          <PlayerName play={play} seat={seat} />{" "}
          <screens.OpenHand
            play={{ ...play, view: { ...(views[seat] as CommonView), legal: [] } }}
            publicView={play.view}
          />
        </li>
      ))}
    </ul>
  );
  const one = typeof viewpoint === "number" ? viewpoint : (play.view.actors[0] ?? play.view.winners[0] ?? 0);
  return (
    <div class="hands row">
      <Scroller class="grow" label="Hands">
        {list(viewpoint === "open" && wide ? everybody : [one])}
      </Scroller>
      {viewpoint === "open" && !wide && <Button onClick={() => setListing(true)}>All hands</Button>}
      {listing && (
        <Sheet title="All hands" onClose={() => setListing(false)}>
          {list(everybody)}
        </Sheet>
      )}
    </div>
  );
}
