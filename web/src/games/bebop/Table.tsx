import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { byKeyboard, focusOn, useFocusKept } from "../../ui/focus";
import { useMedia } from "../../ui/hooks/useWide";
import { toast } from "../../ui/overlays/Toast";
import { classes } from "../../ui/text";
import { Board } from "./board/Board";
import { spotlightOf } from "./board/spotlight";
import { suggestedDraft } from "./hint";
import { Festival, Programme } from "./scoring/Festival";
import { Performance, usePerformancePlayback } from "./scoring/Performance";
import { Players } from "./scoring/Players";
import { Standings } from "./scoring/Summary";
import { type Draft, type Plan, planOf, tapHex } from "./turn/draft";
import { InfoPanel } from "./turn/InfoPanel";
import { Tray } from "./turn/Tray";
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

/** Where the board has the ratings, queue and banners beside it. The same as in table.css. */
const ROOMY = "(min-width: 800px) and (min-height: 560px) and (orientation: landscape)";
const CURSOR = ".hex[tabindex='0']";

/** The keyboard goes to where the next choice is: from a seat tile to the board, and on to the confirm button. */
function useKeyboardFocus({ view }: Play, { tile, hex, booking }: Plan) {
  useFocusKept(".takes [tabindex='0']", ".confirm:not([aria-disabled])", CURSOR);
  const taking = view.phase === "take" && view.legal.length > 0;
  useLayoutEffect(() => {
    const on = (selector: string) => byKeyboard() && document.activeElement?.matches(selector);
    if (taking && on(".confirm")) focusOn(".takes [tabindex='0']");
    else if (tile && !hex && on(".tile")) focusOn(`${CURSOR}.lit`, ".hex.lit");
    else if (hex && on(".hex")) focusOn(tile || booking ? ".confirm" : ".hand [tabindex='0']");
  }, [tile, hex, taking]);
}

export function Table({ play }: Props) {
  const { view } = play;
  // A draft is kept through the others' moves, so that I can plan ahead, and is cleared by my own.
  const moment = `${view.seat} ${play.movedAt} ${JSON.stringify([view.players[view.seat ?? -1]?.dice, play.suggested])}`;
  const [held, setHeld] = useState<{ moment: string; draft: Draft } | null>(null);
  const draft = held?.moment === moment ? held.draft : (suggestedDraft(play) ?? {});
  const plan = planOf(play, draft);
  const [due, skip] = usePerformancePlayback(play);
  // My unfinished move takes priority over showing a performance.
  const busy = view.legal.length > 0 && (draft.tile ?? draft.die ?? draft.hex) !== undefined;
  const show = busy ? undefined : due;
  const roomy = useMedia(ROOMY);
  useForcedMove(play);
  useKeyboardFocus(play, plan);

  function onDraft(draft: Draft) {
    skip();
    setHeld({ moment, draft });
  }

  function onHex(hex: string) {
    const [draft, whyNot] = tapHex(play, plan, hex);
    if (whyNot) toast(whyNot);
    onDraft(draft);
  }

  const players = useMemo(() => <Players play={play} />, [play]);
  const onLook = (look: string) => onDraft({ ...draft, look });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape comes up from the buttons within
    <div
      class={classes("fair", view.seat === null && "watched")}
      onKeyDown={({ key, target }) => {
        if (key !== "Escape" || (target as Element).closest("dialog")) return;
        onDraft({});
        focusOn(CURSOR);
      }}
    >
      {players}
      <Board play={play} plan={plan} spotlight={spotlightOf(play, plan, show)} onHex={onHex}>
        <Programme play={play} onLook={onLook} />
      </Board>
      {roomy && (
        <div class="margin">
          <Festival play={play} onLook={onLook} />
          <Standings play={play} />
        </div>
      )}
      {show ? (
        <Performance play={play} show={show} onSkip={skip} />
      ) : (
        <InfoPanel play={play} plan={plan} roomy={roomy} onLook={onLook} onHex={onHex} />
      )}
      {view.seat !== null && !view.ending && (
        <Tray play={play} plan={plan} onDraft={onDraft} send={play.send} />
      )}
    </div>
  );
}
