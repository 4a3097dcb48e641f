import { dieName, type Play } from "./types";

/** What has changed since my last move. For a spectator, it is what the last player to act did. */
export function recentChanges({ events, view, movedAt }: Play) {
  const hexes = new Set<string>();
  const queued = new Set<string>();
  const gains = view.players.map(() => 0);
  const lastTurn = events.findLast(({ type }) => type === "claimed" || type === "booked")?.seq ?? Infinity;
  // The opening deal is not highlighted.
  const dealt = events.find(({ type }) => type === "goes_first")?.seq ?? 0;
  const since = Math.max(dealt + 1, view.seat === null ? lastTurn : movedAt);
  /** Each seat's die that was last rerolled, if it can be seen. */
  const rerolled = new Map<number, string>();
  let myDie: string | undefined;
  for (const event of events.filter(({ seq }) => seq >= since)) {
    const add = (points: number, seat: number) => {
      gains[seat] = (gains[seat] ?? 0) + points;
    };
    if (event.type === "booked") add(event.points, event.seat);
    if (event.type === "performed") for (const { points } of event.features) points.forEach(add);
    if (event.type === "queued") queued.add(dieName(event.die));
    if (event.type === "rerolled") rerolled.set(event.seat, event.after ? dieName(event.after) : "hidden");
    if (!("seat" in event)) continue;
    if (event.seat !== view.seat) {
      if (event.type === "claimed" || event.type === "booked") hexes.add(event.hex);
    } else {
      const die =
        event.type === "rerolled" ? event.after : "die" in event && event.type !== "booked" && event.die;
      if (die) myDie = dieName(die);
    }
  }
  return { hexes, queued, gains, rerolled, myDie };
}
