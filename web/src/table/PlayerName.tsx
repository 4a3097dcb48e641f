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

function markOf({ kind, stand_in, connected, bot }: SeatState) {
  if (stand_in) return { name: "bot", label: "A bot is standing in" } as const;
  if (kind === "human" && !connected) return { name: "offline", label: "Not connected" } as const;
  return bot && ({ name: "bot", label: "A guest bot" } as const);
}

/** A player's badge and name, with a mark if they are not connected or a bot plays in a person's seat. */
export function PlayerName({ play, seat }: Props) {
  const occupant = play.seats[seat];
  const mark = occupant && markOf(occupant);
  return (
    <b class="who">
      <SeatBadge play={play} seat={seat} />
      <bdi class="clip">{seat === play.view.seat ? "You" : play.seats[seat]?.name}</bdi>
      {mark && <Icon {...mark} />}
    </b>
  );
}
