import type { ComponentChildren } from "preact";
import type { SeatState } from "../generated/api";
import { Button } from "../ui/controls/Button";
import { Badge } from "../ui/graphics/Badge";

interface Props {
  seat: SeatState | undefined;
  onLift: () => void;
  children?: ComponentChildren;
}

/** On a shared device, what stands before a secret hand until its owner lifts it. */
export function Cover({ seat, onLift, children }: Props) {
  return (
    <main class="page cover stack">
      <Badge badge={seat?.badge ?? "star"} />
      <h1>
        Pass to <bdi>{seat?.name}</bdi>
      </h1>
      <p class="muted">Everybody else, eyes up.</p>
      <Button kind="primary" onClick={onLift}>
        I am <bdi>{seat?.name}</bdi>
      </Button>
      {children}
    </main>
  );
}
