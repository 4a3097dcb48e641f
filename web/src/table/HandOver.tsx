import { useLayoutEffect, useState } from "preact/hooks";
import type { SeatState } from "../generated/api";
import { Badge } from "../ui/graphics/Badge";

const SHOWN_MS = 900;

/** Says that a shared screen has gone on to somebody else, and takes a second tap that was meant for the last. */
export function HandOver({ seat }: { seat: SeatState | undefined }) {
  const [known, setKnown] = useState(seat?.badge);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setKnown(seat?.badge), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [seat?.badge]);
  if (!seat || seat.badge === known) return null;
  return (
    <div class="hand-over">
      <p class="panel" role="status">
        <Badge badge={seat.badge} /> Over to <bdi>{seat.name}</bdi>
      </p>
    </div>
  );
}
