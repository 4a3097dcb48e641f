import "../panels.css";
import { useState } from "preact/hooks";
import type { Shapes } from "../../../../generated/rockening";
import type { Profile } from "../../../../generated/rockening-extension";
import { credentialsAt } from "../../../../net/seats";
import { Button } from "../../../../ui/controls/Button";
import { Sheet } from "../../../../ui/overlays/Sheet";
import type { Play } from "../../../screens";
import { useDraft } from "../../../useDraft";
import { useStakes } from "../../hooks";
import { callCollection, useLatest } from "../api";
import { SaveLink } from "./SaveLink";

/** A strip that shows after a trade for keeps in this game, until the private link is saved or put off. */
export function SaveLinkPrompt({ play }: { play: Play<Shapes> }) {
  const { connection, events, view } = play;
  const key =
    connection && credentialsAt(connection.id).find(({ token }) => token === connection.token)?.profile;
  if (!key || view.seat === null || play.discreet) return null;
  const trades = events.filter(
    (event) => event.type === "traded" && (event.seller === view.seat || event.buyer === view.seat),
  );
  return trades.length ? <Strip key={key} play={play} profileKey={key} trades={trades.length} /> : null;
}

function Strip({ play, profileKey, trades }: { play: Play<Shapes>; profileKey: string; trades: number }) {
  const [later, setLater] = useDraft(play, "save-link-later", false);
  const forKeeps = useStakes(play).for_keeps;
  const [step, setStep] = useState<"asking" | "open" | "saved">("asking");
  const { value } = useLatest(() => callCollection<Profile>(profileKey, "GET", "profile"), trades);
  if (!forKeeps || later || !value?.traded || value.link_saved || step === "saved") return null;
  return (
    <aside class="save-link row" aria-label="Your private link">
      <p class="grow">Don’t lose the cards that you traded for.</p>
      <Button kind="quiet" onClick={() => setLater(true)}>
        Later
      </Button>
      <Button onClick={() => setStep("open")}>Save my link</Button>
      {step === "open" && (
        <Sheet title="Your private link" onClose={() => setStep("asking")}>
          <SaveLink profileKey={profileKey} saved={false} onSaved={() => setStep("saved")} />
        </Sheet>
      )}
    </aside>
  );
}
