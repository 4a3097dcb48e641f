import "../panels.css";
import { useState } from "preact/hooks";
import type { Shapes } from "../../../../generated/rockening";
import type { Profile } from "../../../../generated/rockening-extension";
import { credentialsAt } from "../../../../net/seats";
import { Button } from "../../../../ui/controls/Button";
import { Sheet } from "../../../../ui/overlays/Sheet";
import type { Play } from "../../../screens";
import { callCollection, useLatest } from "../api";
import { SaveLink } from "./SaveLink";

/** A strip that shows from a person's first trade for keeps until they have saved their private link. */
export function SaveLinkPrompt({ play }: { play: Play<Shapes> }) {
  const { connection, events, view } = play;
  const key =
    connection && credentialsAt(connection.id).find(({ token }) => token === connection.token)?.profile;
  if (!key || view.seat === null || play.discreet) return null;
  const trades = events.filter(
    (event) => event.type === "traded" && (event.seller === view.seat || event.buyer === view.seat),
  );
  return <Strip key={key} profileKey={key} trades={trades.length} />;
}

function Strip({ profileKey, trades }: { profileKey: string; trades: number }) {
  const [step, setStep] = useState<"asking" | "open" | "saved">("asking");
  const { value } = useLatest(() => callCollection<Profile>(profileKey, "GET", "profile"), trades);
  if (!value?.traded || value.link_saved || step === "saved") return null;
  return (
    <aside class="save-link row" aria-label="Your private link">
      <p class="grow">You have traded for keeps. Don’t lose your cards!</p>
      <Button onClick={() => setStep("open")}>Save my link</Button>
      {step === "open" && (
        <Sheet title="Your private link" onClose={() => setStep("asking")}>
          <SaveLink profileKey={profileKey} saved={false} onSaved={() => setStep("saved")} />
        </Sheet>
      )}
    </aside>
  );
}
