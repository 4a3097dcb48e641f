import { useState } from "preact/hooks";
import type { Line } from "./Feed";
import type { Play, Screens, Shapes } from "./play";

/** The events as lines of the log. Each is put into words once, however long the game. */
export function useLog(screens: Screens<Shapes>, play: Play<Shapes>): Line[] {
  const [known] = useState(() => new WeakMap<object, Line>());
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
