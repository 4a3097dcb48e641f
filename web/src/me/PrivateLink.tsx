import "./me.css";
import { useState } from "preact/hooks";
import { SharedLink } from "../lobby/Links";
import { call } from "../net/api";
import { useAsync } from "../net/useAsync";
import { Button } from "../ui/controls/Button";
import { Sheet } from "../ui/overlays/Sheet";
import { toastError } from "../ui/overlays/Toast";
import { useSaved } from "../ui/storage";
import { knownMe, linkPlace } from "./keys";

const LATER_MS = 20 * 3600 * 1000;

export function PrivateLink({ personKey, onSaved }: { personKey: string; onSaved?: () => void }) {
  const confirm = () =>
    call("me", { method: "PATCH", body: { link_saved: true }, token: personKey }).then(onSaved, toastError);
  return (
    <>
      <p>
        This link brings your rooms, games and cards to any device, even if this browser forgets them. Keep it
        to yourself: whoever has it is you.
      </p>
      <SharedLink place={linkPlace(personKey)} label="Private link" />
      {onSaved && (
        <Button kind="primary" onClick={confirm}>
          I have saved it
        </Button>
      )}
    </>
  );
}

/** Shows once that person has something to lose. It asks the server again when `news` changes. */
export function SaveLinkPrompt({ personKey, news }: { personKey: string; news?: unknown }) {
  const [putOffAt, putOff] = useSaved("save-link-later", 0);
  const [step, setStep] = useState<"asking" | "open" | "saved">("asking");
  const quiet = step === "saved" || Date.now() - putOffAt < LATER_MS;
  const { value: me } = useAsync(
    async () => (quiet ? undefined : knownMe(personKey)),
    `${personKey} ${news}`,
  );
  if (quiet || !me?.at_stake || me.link_saved) return null;
  return (
    <aside class="save-link row always-light" aria-label="Your private link">
      <p class="grow">Don’t lose {me.at_stake}.</p>
      <Button kind="quiet" onClick={() => putOff(Date.now())}>
        Later
      </Button>
      <Button onClick={() => setStep("open")}>Save my link</Button>
      {step === "open" && (
        <Sheet title="Your private link" onClose={() => setStep("asking")}>
          <PrivateLink personKey={personKey} onSaved={() => setStep("saved")} />
        </Sheet>
      )}
    </aside>
  );
}
