import { useEffect, useRef, useState } from "preact/hooks";
import { toast } from "../../ui/Toast";
import { classes } from "../../ui/text";
import { Board } from "./Board";
import { type Draft, planOf, tapHex } from "./draft";
import { Festival } from "./Festival";
import { Note } from "./Note";
import { Performance, useShow } from "./Performance";
import { Players } from "./Players";
import { spotlightOf } from "./spotlight";
import { Tray } from "./Tray";
import type { Play, Props } from "./types";

/** Long enough to see a forced move's preview before it is played. */
const FORCED_MS = 900;

/** Plays a move that has no alternative. Only once, so that it can still be taken back. */
function useForcedMove({ view, send }: Play) {
  const played = useRef(new Set<string>()).current;
  const only = view.legal.length === 1 ? view.legal[0] : undefined;
  const key = only && JSON.stringify([view.turns, only]);
  useEffect(() => {
    if (!only || !key || played.has(key)) return;
    const timer = setTimeout(() => {
      played.add(key);
      send(only);
    }, FORCED_MS);
    return () => clearTimeout(timer);
  }, [key]);
}

export function Table({ play }: Props) {
  const { view } = play;
  // A draft outlives the others' moves, so that I can plan ahead, but not my own.
  const moment = `${view.seat} ${play.movedAt} ${JSON.stringify(view.players[view.seat ?? -1]?.dice)}`;
  const [held, setHeld] = useState<{ moment: string; draft: Draft }>({ moment, draft: {} });
  const draft = held.moment === moment ? held.draft : {};
  const plan = planOf(play, draft);
  const [due, skip] = useShow(play);
  // What I am in the middle of comes before somebody else's show.
  const busy = view.legal.length > 0 && (draft.tile ?? draft.die ?? draft.hex) !== undefined;
  const show = busy ? undefined : due;
  useForcedMove(play);

  function onDraft(draft: Draft) {
    skip();
    setHeld({ moment, draft });
  }

  function onHex(hex: string) {
    const [draft, whyNot] = tapHex(play, plan, hex);
    if (whyNot) toast(whyNot);
    onDraft(draft);
  }

  const onLook = (look: string) => onDraft({ ...draft, look });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape comes up from the buttons within
    <div
      class={classes("fair", view.seat === null && "watched")}
      onKeyDown={({ key }) => key === "Escape" && onDraft({})}
    >
      <Players play={play} />
      <Festival play={play} onLook={onLook} />
      <Board play={play} plan={plan} spotlight={spotlightOf(play, plan, show)} onHex={onHex} />
      {show ? (
        <Performance play={play} show={show} onSkip={skip} />
      ) : (
        <Note play={play} plan={plan} onLook={onLook} />
      )}
      {view.seat !== null && !view.ending && (
        <Tray play={play} plan={plan} onDraft={onDraft} send={play.send} />
      )}
    </div>
  );
}
