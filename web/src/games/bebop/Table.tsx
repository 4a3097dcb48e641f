import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSuspense } from "../../table/talk/suspense";
import { byKeyboard, focusOn, useFocusKept } from "../../ui/focus";
import { useMedia } from "../../ui/hooks/useWide";
import { Tip } from "../../ui/overlays/Tip";
import { toast } from "../../ui/overlays/Toast";
import { legal } from "../screens";
import { useDraft } from "../useDraft";
import { Board } from "./board/Board";
import { spotlightOf } from "./board/spotlight";
import { nextTap, suggestedDraft } from "./hint";
import { Festival } from "./scoring/Festival";
import { Performance, usePerformancePlayback } from "./scoring/Performance";
import { Players } from "./scoring/Players";
import { Standings } from "./scoring/Summary";
import { Dock, isDrafting } from "./turn/Dock";
import { type Draft, type Plan, planOf, tapHex } from "./turn/draft";
import { type Action, myDice, type Play, type Props, performancesIn } from "./types";

/** Long enough to see a forced move's preview before it is played. */
const FORCED_MS = 900;

/** Plays a move that has no alternative: only once, so that it can be taken back, and not under the coach. */
function useForcedMove({ view, suggested, send }: Play) {
  const played = useRef(new Set<string>()).current;
  const only = view.legal.length === 1 && !suggested ? view.legal[0] : undefined;
  const key = only && JSON.stringify([view.turns, only]);
  useLayoutEffect(() => {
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
const [CHOICES, MAIN] = [".shelf [tabindex='0']", ".confirm:not([aria-disabled])"];

/** The keyboard goes to where the next choice is: from a seat to the board, and on to the main button. */
function useKeyboardFocus({ step, tile, hex, take, action }: Plan) {
  useFocusKept(MAIN, CHOICES, CURSOR);
  useLayoutEffect(() => {
    const on = (selector: string) => byKeyboard() && document.activeElement?.matches(selector);
    if (step === "take" && !action && on(".confirm")) focusOn(CHOICES);
    else if (tile && !hex && on(".seat-picker *")) focusOn(".hex.lit", CURSOR);
    else if ((hex || action) && on(".hex, .takes *, .seat-picker *")) focusOn(MAIN, ".hand [tabindex='0']");
  }, [step, tile, hex, take]);
}

/** My draft outlasts the others' moves, so that I can plan ahead, and ends with my own step. */
function useTurnDraft(play: Play): [Draft, (draft: Draft) => void] {
  const { view, movedAt, suggested } = play;
  const moment = JSON.stringify([
    view.seat,
    movedAt,
    myDice(play),
    view.active === view.seat && view.phase !== "turn" && view.phase,
  ]);
  const [held, hold] = useDraft<{ moment: string; draft: Draft } | null>(play, "turn", null);
  const [seen, see] = useState<{ moment: string; look?: string }>();
  const reviewed = suggested && !view.legal.length;
  const draft = reviewed ? suggestedDraft(play) : held?.moment === moment ? held.draft : {};
  function set({ look, ...draft }: Draft) {
    see({ moment, look });
    hold(Object.values(draft).some((it) => it !== undefined) ? { moment, draft } : undefined);
  }
  return [{ ...draft, look: seen?.moment === moment ? seen.look : undefined }, set];
}

export function Table({ play }: Props) {
  const [draft, setDraft] = useTurnDraft(play);
  const plan = planOf(play, draft);
  const next = nextTap(play, plan);
  const [due, skip] = usePerformancePlayback(play);
  // A performance waits while I am deciding something.
  const show = isDrafting(plan) || plan.look || plan.booking || plan.order ? undefined : due;
  useSuspense(!!due);
  const roomy = useMedia(ROOMY);
  useForcedMove(play);
  useKeyboardFocus(plan);

  function onDraft(draft: Draft) {
    if (show) skip();
    setDraft(draft);
  }

  function onHex(hex: string) {
    const [draft, whyNot] = tapHex(play, plan, hex);
    if (whyNot) toast(whyNot);
    onDraft(draft);
  }

  // So that a draft cannot come back with a take-back, or when a lesson is played again.
  const onSend = (action: Action) => play.send(action).then((sent) => sent && setDraft({}));
  const players = useMemo(() => <Players play={play} />, [play]);
  const margin = useMemo(
    () =>
      roomy && (
        <div class="margin">
          <Festival play={play} onLook={(look) => onDraft({ look })} />
          <Standings play={play} />
        </div>
      ),
    [play, roomy],
  );
  const advice = useMemo(() => <Advice play={play} />, [play.view]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape comes up from the buttons within
    <div
      class="fair"
      onKeyDown={({ key, target }) => {
        if (key !== "Escape" || (target as Element).closest("dialog")) return;
        onDraft({});
        focusOn(CURSOR);
      }}
    >
      {players}
      <Board
        play={play}
        plan={plan}
        spotlight={spotlightOf(play, plan, show)}
        marked={next.hex}
        onHex={onHex}
      />
      {margin}
      <Dock
        {...{ play, plan, next, roomy, onDraft, onSend }}
        show={show && <Performance play={play} show={show} onSkip={skip} />}
      />
      {advice}
    </div>
  );
}

function Advice({ play }: Props) {
  const { view } = play;
  if (!view.legal.length || play.suggested) return null;
  if (view.phase === "take")
    return <Tip id="bebop-take">Take a colour that touches your open seats, or that a big family has.</Tip>;
  if (view.phase !== "turn") return null;
  if (!legal(view, "book").length)
    return <Tip id="bebop-claim">The best hexes lie beside two stages, or beside dice of your colours.</Tip>;
  return performancesIn(play).length ? (
    <Tip id="bebop-tokens">
      Tokens score at the end, in each banner family where you lead their instrument.
    </Tip>
  ) : (
    <Tip id="bebop-book">Tap a die to see what it would score. Nothing counts until you book it.</Tip>
  );
}
