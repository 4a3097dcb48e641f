import { useRef } from "preact/hooks";
import type { Play, Screens, Shapes } from "../games/screens";
import { fly } from "../ui/motion/flights";

/** More new events than this mean a reconnect or a jump in a replay, which is not animated. */
const MOST_EVENTS = 40;

export function useFlights(screens: Screens<Shapes>, play: Play<Shapes>): void {
  const shown = useRef(play.events.length);
  const news = play.events.slice(shown.current);
  shown.current = play.events.length;
  if (news.length <= MOST_EVENTS) fly(...news.flatMap((event) => screens.flights?.(event, play) ?? []));
}
