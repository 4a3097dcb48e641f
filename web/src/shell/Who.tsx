import type { SeatState } from "../generated/api";
import { Badge } from "../ui/Badge";

interface Props {
  play: { view: { seat: number | null }; seats: SeatState[] };
  seat: number;
}

export function SeatBadge({ play, seat }: Props) {
  return <Badge badge={play.seats[seat]?.badge ?? "star"} />;
}

/** A player's badge and name. */
export function Who({ play, seat }: Props) {
  return (
    <b class="who">
      <SeatBadge play={play} seat={seat} />
      <bdi class="clip">{seat === play.view.seat ? "You" : play.seats[seat]?.name}</bdi>
    </b>
  );
}
