/** The entry points of hints, lessons and reviews. The rest of their code loads on demand. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { isWaitedFor, type Play, type Screens, type Shapes } from "../games/screens";
import type { GameInfo } from "../generated/api";
import type { Session } from "../net/session";
import { useAsync } from "../net/useAsync";
import { Button } from "../ui/controls/Button";
import { LoadingOrError } from "../ui/LoadingOrError";
import { toastError } from "../ui/overlays/Toast";
import type { Hint } from "./Hint";

/** The hint button, the hint panel, and `play` with the suggested move. The panel stays open for my turn. */
export function useHint({ table, connection }: Session, screens: Screens<Shapes>, plain: Play<Shapes>) {
  const [open, setOpen] = useState<{ Panel: typeof Hint; go: string } | null>(null);
  const [suggested, setSuggested] = useState<Shapes["action"][]>();
  const { view } = plain;
  const offered = table.hints && table.status === "playing" && table.seat !== null && !plain.discreet;
  const go = offered && view.legal.length > 0 ? `${view.seat} ${view.turns} ${isWaitedFor(view)}` : null;
  const Panel = open?.go === go ? open.Panel : null;
  useEffect(() => setOpen(null), [go]);

  const show = async () => setOpen({ Panel: (await import("./Hint")).Hint, go: go ?? "" });
  const close = () => setOpen(null);
  const play = useMemo(() => (Panel ? { ...plain, suggested } : plain), [plain, Panel, suggested]);
  return {
    play,
    button: offered && (
      <Button
        kind="quiet"
        icon="bulb"
        label="Hint"
        class="ask-hint"
        pressed={!!Panel}
        whyNot={!go && "There is nothing for you to do just now."}
        onClick={Panel ? close : () => show().catch(toastError)}
      />
    ),
    panel: Panel && (
      <Panel {...{ table, connection, screens, play }} onSuggest={setSuggested} onClose={close} />
    ),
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
