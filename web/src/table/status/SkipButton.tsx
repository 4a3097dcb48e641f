import { requestHandler, type Session } from "../../net/session";
import { Button } from "../../ui/controls/Button";
import { playedByBot } from "../playedByBot";

/** It keeps its space while hidden, so that "Take back" does not move just as it is tapped. */
export function SkipButton(session: Session) {
  const { seat, seats, actors, pace, paused, status } = session.table;
  if (seat === null || status !== "playing" || pace === "instant" || !seats.some(playedByBot)) return null;
  const skip = requestHandler(session, "POST", "/skip");
  if (session.table.bots_held_for) {
    return (
      <Button class="go-on" onClick={skip}>
        Go on
      </Button>
    );
  }
  if (paused || !playedByBot(seats[actors[0] ?? -1])) return <span class="kept-room" />;
  return <Button kind="quiet" icon="skip" label="Skip the bots’ pauses" onClick={skip} />;
}
