import { useState } from "preact/hooks";
import type { Props } from "../types";

const SHOUTS: Record<string, string> = {
  traded: "Sold!",
  deadline_called: "Deadline!",
  playoff_began: "Playoff!",
};

/** A brief stamp over the page when something big happens. The log says the same in words. */
export function Splash({ play: { events } }: Props) {
  const [old] = useState(events.length);
  const event = events.slice(old).findLast(({ type }) => type in SHOUTS);
  return (
    <div class="splash" aria-hidden="true">
      {event && <b key={event.seq}>{SHOUTS[event.type]}</b>}
    </div>
  );
}
