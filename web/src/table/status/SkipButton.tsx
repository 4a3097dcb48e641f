import type { SeatState } from "../../generated/api";
import { requestHandler, type Session } from "../../net/session";
import { Button } from "../../ui/controls/Button";

const isBot = (seat?: SeatState) => seat && (seat.kind !== "human" || seat.stand_in);

/** It keeps its space while hidden, so that "Take back" does not move just as it is tapped. */
export function SkipButton(session: Session) {
  const { seat, seats, actors, pace, paused, status } = session.table;
  if (seat === null || status !== "playing" || pace === "instant" || !seats.some(isBot)) return null;
  if (paused || !isBot(seats[actors[0] ?? -1])) return <span class="kept-room" />;
  return (
    <Button
      kind="quiet"
      icon="skip"
      label="Skip the bots’ pauses"
      onClick={requestHandler(session, "POST", "/skip")}
    />
  );
}
