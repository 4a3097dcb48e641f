import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Play, Screens, Shapes } from "../../games/screens";
import { useDraft } from "../../games/useDraft";
import { Button } from "../../ui/controls/Button";
import type { Message } from "./NewsBand";
import { dismissing, type Seen, unseen } from "./unseen";

/** A remembered mark, which starts at `first` the first time that this browser opens the table. */
export function useMark<T>(play: Play<Shapes>, name: string, first: T): [T, (mark: T) => void] {
  const [mark, setMark] = useDraft<T | null>(play, name, null);
  useLayoutEffect(() => {
    if (mark === null && play.view.seat !== null) setMark(first);
  }, [mark, play.draftKey]);
  return [mark ?? first, setMark];
}

/** The game's notices that I have not dismissed, newest first. Those of one move are told together. */
export function useNotices(screens: Screens<Shapes>, play: Play<Shapes>, movedByHand: boolean): Message[] {
  // Whoever arrives late has seen all that came before their seat's last move.
  const [seen, setSeen] = useMark<Seen>(play, "notices", { upTo: play.movedAt, also: [] });
  // Whoever has moved in a later turn had them in sight while they did.
  useLayoutEffect(() => {
    const upTo = play.events.findLast((it) => it.seq < play.movedAt && screens.isHeading(it))?.seq ?? 0;
    if (movedByHand && !play.discreet && upTo > seen.upTo) setSeen({ ...seen, upTo });
  }, [play.movedAt]);
  const since = play.view.ending ? Math.max(seen.upTo, play.movedAt) : seen.upTo;
  const told = useMemo(() => {
    const byMove = new Map<number, ComponentChildren[]>();
    if (play.view.seat === null || play.discreet) return byMove;
    for (const event of play.events) {
      const text = event.seq > since && screens.notice?.(event, play);
      if (text) byMove.set(event.seq, [...(byMove.get(event.seq) ?? []), text]);
    }
    return byMove;
  }, [screens, play, since]);
  const moves = [...told.keys()];
  return unseen(moves, seen).map((seq) => ({
    key: `notice ${seq}`,
    kind: "notice",
    text: told.get(seq)?.map((text, number) => <p key={number}>{text}</p>),
    buttons: <Button onClick={() => setSeen(dismissing(seq, moves, seen))}>OK</Button>,
  }));
}
