import { useLayoutEffect, useState } from "preact/hooks";
import type { SpokenLine, TableState } from "../../generated/api";
import { useMuted } from "../log/muting";
import { useBotsTalk } from "./silencing";

/** Before a bot speaks, so that what it speaks of is read first. */
const BEAT_MS = 1200;
const [LINE_MS, REACTION_MS] = [4500, 3000];

export interface Talk {
  /** The bots' lines whose time has come. */
  lines: SpokenLine[];
  /** The line or the reaction that is on show for a few seconds. */
  bubble: SpokenLine | undefined;
}

/** Paces what is said while the page is open. The screen has shown the game up to the seq `shownTo`. */
export function useTalk(table: TableState, shownTo: number): Talk {
  const [on] = useBotsTalk();
  const [saidTo, setSaidTo] = useState(table.seq);
  const [latest, setLatest] = useState<SpokenLine>();
  const talk = on ? table.talk : [];
  const reactions = useMuted(table).heard.filter(({ reaction }) => reaction);
  // It goes at once if its move is taken back, or its speaker is silenced.
  const bubble = [...talk, ...reactions].find((line) => line === latest);

  const reaction = reactions.at(-1);
  const [reactedTo, setReactedTo] = useState(table.seq);
  useLayoutEffect(() => {
    if (reaction && reaction.seq > reactedTo) setLatest(reaction);
    setReactedTo(table.chat.findLast((line) => line.reaction)?.seq ?? 0);
  }, [table.chat.length]);

  // Of several lines that are due, only the last gets a bubble. It cuts short nobody's but mine.
  const due = talk.findLast(({ seq }) => seq > saidTo && seq <= shownTo);
  const ready = bubble && bubble.seat !== table.seat ? undefined : due;
  useLayoutEffect(() => {
    if (!ready) return;
    const timer = setTimeout(() => {
      setSaidTo(ready.seq);
      setLatest(ready);
    }, BEAT_MS);
    return () => clearTimeout(timer);
  }, [ready]);
  useLayoutEffect(() => setSaidTo(table.seq), [on]);

  useLayoutEffect(() => {
    if (!latest) return;
    const timer = setTimeout(() => setLatest(undefined), "reaction" in latest ? REACTION_MS : LINE_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  return { lines: talk.filter(({ seq }) => seq <= saidTo), bubble };
}
