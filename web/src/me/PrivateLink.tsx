import "./me.css";
import { useEffect, useState } from "preact/hooks";
import { SharedLink } from "../lobby/invite/Links";
import { call } from "../net/api";
import { useAsync } from "../net/useAsync";
import { Button } from "../ui/controls/Button";
import { Sheet } from "../ui/overlays/Sheet";
import { toastError } from "../ui/overlays/Toast";
import { useSaved } from "../ui/storage";
import { classes } from "../ui/text";
import { askToBeRemembered, currentRisk, WARNINGS } from "./forgetting";
import { knownMe, linkPlace } from "./keys";

const LATER_MS = 20 * 3600 * 1000;

export function PrivateLink({ personKey, onSaved }: { personKey: string; onSaved?: () => void }) {
  const confirm = () =>
    call("me", { method: "PATCH", body: { link_saved: true }, token: personKey }).then(onSaved, toastError);
  const risk = currentRisk();
  return (
    <>
      {risk && (
        <p>
          <b>{WARNINGS[risk]}</b> Copy this link into a note, or into a message to yourself.
        </p>
      )}
      <p>
        This link brings your rooms, games, record and cards to any device, even if this browser forgets them.
        Keep it to yourself: whoever has it is you.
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

interface PromptProps {
  personKey: string;
  /** The server is asked again when it changes. */
  news?: unknown;
  /** What they are about to have, which a browser that may forget them would lose. */
  coming?: string | false | null;
  /** They have come to set this up, so an earlier "Later" does not hide it. */
  asked?: boolean;
}

/** Shows once that person has something to lose. */
export function SaveLinkPrompt({ personKey, news, coming, asked }: PromptProps) {
  const [putOffAt, putOff] = useSaved("save-link-later", 0);
  const [step, setStep] = useState<"asking" | "open" | "saved">("asking");
  const quiet = step === "saved" || (!asked && Date.now() - putOffAt < LATER_MS);
  const { value: me } = useAsync(
    async () => (quiet ? undefined : knownMe(personKey)),
    `${personKey} ${news}`,
  );
  const risk = currentRisk();
  // In a browser that may not last the evening, a place in a room is already worth saving.
  const fleeting = risk && risk !== "safari" && me?.rooms.length;
  const atStake = (me && risk && coming) || me?.at_stake || (fleeting ? "your place in the room" : null);
  useEffect(() => {
    if (atStake) askToBeRemembered();
  }, [atStake]);
  if (quiet || !atStake || me?.link_saved) return null;
  return (
    <aside class={classes("save-link row always-light", risk && "at-risk")} aria-label="Your private link">
      <p class="grow">
        Don’t lose {atStake}. {risk && WARNINGS[risk]}
      </p>
      {!asked && (
        <Button kind="quiet" onClick={() => putOff(Date.now())}>
          Later
        </Button>
      )}
      <Button onClick={() => setStep("open")}>Save my link</Button>
      {step === "open" && (
        <Sheet title="Your private link" onClose={() => setStep("asking")}>
          <PrivateLink personKey={personKey} onSaved={() => setStep("saved")} />
        </Sheet>
      )}
    </aside>
  );
}
