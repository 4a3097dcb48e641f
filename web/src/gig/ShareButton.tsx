import { useRef, useState } from "preact/hooks";
import { shortTitle } from "../games/GameTitle";
import type { GameInfo } from "../generated/api";
import type { Gig, GigTry } from "../generated/rooms";
import { Button } from "../ui/controls/Button";
import { copyField } from "../ui/controls/clipboard";
import { Sheet } from "../ui/overlays/Sheet";
import { toast } from "../ui/overlays/Toast";
import { textToPaste, tryText } from "./text";

export function ShareButton({ game, gig, own }: { game: GameInfo; gig: Gig; own: GigTry }) {
  const [open, setOpen] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const title = own.number === 1 ? "Share my result" : `Share my ${tryText(own.number)}`;
  async function copy() {
    const copied = field.current && (await copyField(field.current));
    toast(copied ? "Copied. Paste it into a chat." : "Your result is selected. Copy it from there.");
  }
  return (
    <>
      <Button kind="primary" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <p class="muted">It gives nothing of the deal away, and its link leads to the same gig.</p>
          <textarea
            class="to-paste"
            readOnly
            rows={6}
            ref={field}
            aria-label="Your result"
            value={textToPaste(shortTitle(game), gig, own)}
          />
          {gig.local_only && <p class="warning">For now, this link only works on this machine.</p>}
          <Button kind="primary" icon="copy" onClick={copy}>
            Copy
          </Button>
        </Sheet>
      )}
    </>
  );
}
