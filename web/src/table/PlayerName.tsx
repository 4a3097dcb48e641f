import type { SeatState } from "../generated/api";
import { Badge } from "../ui/graphics/Badge";
import { Icon } from "../ui/graphics/Icon";

interface Props {
  play: { view: { seat: number | null }; seats: SeatState[] };
  seat: number;
}

export function SeatBadge({ play, seat }: Props) {
  return <Badge badge={play.seats[seat]?.badge ?? "star"} />;
}

/** A player's badge and name, with a mark if they are not connected or a bot is standing in. */
export function PlayerName({ play, seat }: Props) {
  const occupant = play.seats[seat];
  const mark = occupant?.stand_in
    ? "bot"
    : occupant?.kind === "human" && !occupant.connected
      ? "offline"
      : null;
  return (
    <b class="who">
      <SeatBadge play={play} seat={seat} />
      <bdi class="clip">{seat === play.view.seat ? "You" : play.seats[seat]?.name}</bdi>
      {mark && <Icon name={mark} label={mark === "bot" ? "A bot is standing in" : "Not connected"} />}
    </b>
  );
}
