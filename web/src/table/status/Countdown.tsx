import { useEffect, useMemo, useState } from "preact/hooks";
import type { TableState } from "../../generated/api";
import { Badge } from "../../ui/graphics/Badge";
import { classes } from "../../ui/text";

/** My clock or, when it is not running, the one with least time left. `heardAt` is for a state that is not new. */
export function Countdown({ table, heardAt }: { table: TableState; heardAt?: number }) {
  const toldAt = useMemo(() => heardAt ?? performance.now(), [table]);
  const [, setTicks] = useState(0);
  const on = table.clock !== "off" && table.status === "playing";
  useEffect(() => {
    const timer = on && !table.paused ? setInterval(() => setTicks((ticks) => ticks + 1), 250) : undefined;
    return () => clearInterval(timer);
  }, [on, table.paused]);
  if (!on) return null;

  const timed = table.seats.filter((seat) => seat.time_left !== null);
  const mine = timed.find((seat) => seat === table.seats[table.seat ?? -1]);
  const seat = mine ?? timed.sort((a, b) => (a.time_left ?? 0) - (b.time_left ?? 0))[0];
  const passed = table.paused ? 0 : (performance.now() - toldAt) / 1000;
  const left = Math.max(0, Math.ceil((seat?.time_left ?? 0) - passed));
  if (!seat) return null;
  return (
    <p class={classes("countdown pill", mine && left <= 10 && "urgent")} role="timer">
      <Badge badge={seat.badge} />
      <span class="unseen">{mine ? "You" : seat.name} </span>
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </p>
  );
}
