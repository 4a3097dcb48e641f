import { useState } from "preact/hooks";
import type { Play, Screens, Shapes } from "../../games/screens";
import type { LogLine } from "./LogAndChat";

/** The events as lines of the log. Each is put into words once, however long the game. */
export function useLog(screens: Screens<Shapes>, play: Play<Shapes>): LogLine[] {
  const [known] = useState(() => new WeakMap<object, LogLine>());
  const lines = play.events.map((event, number) => {
    const line = known.get(event) ?? {
      key: `event-${event.seq}-${number}`,
      seq: event.seq,
      content: screens.describe(event, play),
      kind: screens.isHeading(event) ? "heading" : undefined,
    };
    known.set(event, line);
    return line;
  });
  return lines.filter(({ content }) => content);
}
