/** The entry points of hints, lessons and reviews. The rest of their code loads on demand. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isWaitedFor, type Play, type Screens, type Shapes } from "../games/screens";
import type { GameInfo } from "../generated/api";
import type { Session } from "../net/session";
import { useAsync } from "../net/useAsync";
import type { Unrating } from "../record/useUnrating";
import { Button } from "../ui/controls/Button";
import { useWide } from "../ui/hooks/useWide";
import { LoadingOrError } from "../ui/LoadingOrError";
import { toast } from "../ui/overlays/Toast";
import { useCoachAway, useCoached } from "./coached";

/**
 * The hint's button and panel, and `play` with the suggested move. A hint that I ask for stays for my turn.
 * At a coached table there is one at each of my decisions, until I send the coach away.
 */
export function useHint(
  { table, connection }: Session,
  screens: Screens<Shapes>,
  plain: Play<Shapes>,
  unrating: Unrating,
) {
  const [askedAt, setAskedAt] = useState<string | null>(null);
  const [suggested, setSuggested] = useState<Shapes["action"][]>();
  const [coached, [away, setAway], wide] = [useCoached(table.id), useCoachAway(table.id), useWide()];
  const { view } = plain;
  const offered = table.hints && table.status === "playing" && table.seat !== null && !plain.discreet;
  const go = offered && view.legal.length > 0 ? `${view.seat} ${view.turns} ${isWaitedFor(view)}` : null;
  useLayoutEffect(() => setAskedAt(null), [go]);

  const asked = go !== null && askedAt === go;
  const present = offered && coached && !away;
  const finished = coached && table.status === "over" && !table.abandoned && table.seat !== null;
  const open = asked || present;
  const { value: parts, error } = useAsync(
    async () => (open || finished ? import("./Hint") : undefined),
    open || finished,
  );
  useLayoutEffect(() => {
    if (error) toast("The coach could not be loaded. Check your connection, and reload the page.");
  }, [error]);
  const speaks = !!parts && (asked || (present && go !== null && isWaitedFor(view)));
  const play = useMemo(() => (speaks ? { ...plain, suggested } : plain), [plain, speaks, suggested]);

  function toggle() {
    setAskedAt(open ? null : go);
    if (coached) setAway(open);
    if (coached && open) toast("Tap the light bulb to call the coach back.");
  }
  const [opening, closing] = coached
    ? ["Call the coach back", "Send the coach away"]
    : ["Hint", "Close the hint"];
  const cross = wide && <Button kind="quiet" icon="close" label={closing} onClick={toggle} />;

  return {
    play,
    asked,
    /** Whether the panel has something to say, and so needs the news line's room. */
    speaks: speaks || finished,
    button: offered && (
      <Button
        kind="quiet"
        icon={open && !wide ? "close" : "bulb"}
        label={open && !wide ? closing : opening}
        pressed={wide ? open : undefined}
        class="ask-hint"
        whyNot={!go && !coached && "There is nothing for you to do just now."}
        onClick={open ? toggle : () => unrating("Take a hint", toggle)}
      />
    ),
    panel:
      parts &&
      (speaks ? (
        <parts.Hint
          {...{ table, connection, screens, play, asked }}
          onSuggest={setSuggested}
          onClose={toggle}
        >
          {cross}
        </parts.Hint>
      ) : finished ? (
        <parts.ToTheReview table={table.id} />
      ) : (
        present && <parts.Watching>{cross}</parts.Watching>
      )),
  };
}

/** At `#/learn/<game>/<chapter>`. */
export function Learn(props: { route: string[]; games: GameInfo[] }) {
  const { value, error } = useAsync(() => import("./lessons/LearnPage"));
  return value ? <value.LearnPage {...props} /> : <LoadingOrError error={error} />;
}

/** At `#/review/<table>/<seat>/<move>`. */
export function Review({ route }: { route: string[] }) {
  const { value, error } = useAsync(() => import("./review/ReviewPage"));
  return value ? <value.ReviewPage route={route} /> : <LoadingOrError error={error} />;
}
