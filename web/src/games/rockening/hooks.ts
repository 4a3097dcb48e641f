import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { TableCards } from "../../generated/rockening-extension";
import { useAsync } from "../../net/useAsync";
import { useMedia } from "../../ui/hooks/useWide";
import { useSaved } from "../../ui/storage";
import { type Play, seatKey, stepOf } from "./types";

type TableStakes = Partial<TableCards>;

const UNKNOWN: TableStakes = {};
const LESSON: TableStakes = { for_keeps: false };

/** What a trade means at this table. It is empty until the server has said, and in a replay. */
export const Stakes = createContext(UNKNOWN);

export function useStakes({ connection, seats, view, draftKey }: Play): TableStakes {
  const ask = async () => connection?.call<TableStakes>("GET", "/rockening");
  const stakes = useAsync(ask, seats[view.seat ?? -1]?.stand_in).value;
  return stakes ?? (!connection && draftKey ? LESSON : UNKNOWN);
}

/** Until the server has answered, a trade is treated as for keeps. */
export const useForKeeps = ({ connection }: Play) => useContext(Stakes).for_keeps ?? connection !== undefined;

/** Whether there is room for my hand, upright, under the table. */
export const useRoomy = () => useMedia("(min-width: 760px) and (min-height: 600px)");

/** "Pass until my turn": whether it is on, and its switch. The line-ups end it too. */
export function usePassing(play: Play): [boolean, (on: boolean) => void] {
  const [all, setAll] = useSaved<Record<string, number>>("rockening-passing", {});
  const { [seatKey(play)]: since, ...others } = all;
  const ended = play.events.findLast(
    (event) =>
      event.type === "line_ups_began" || (event.type === "turn_began" && event.seat === play.view.seat),
  );
  const now = play.events.at(-1)?.seq ?? 0;
  return [
    since !== undefined && since >= (ended?.seq ?? 0),
    (on) => setAll(on ? { ...others, [seatKey(play)]: now } : others),
  ];
}

/** Something chosen in this step. Nothing carries into the next. */
export function useChoice<T>(play: Play): [T | null, (choice: T | null) => void] {
  const step = stepOf(play);
  const [made, setMade] = useState<{ step: string; choice: T | null } | null>(null);
  if (made && made.step !== step) setMade(null);
  return [made?.step === step ? made.choice : null, (choice) => setMade({ step, choice })];
}
