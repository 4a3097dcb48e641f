import { useState } from "preact/hooks";
import { Button } from "../../../../ui/controls/Button";
import { Sheet } from "../../../../ui/overlays/Sheet";
import { nameOf } from "../../../screens";
import { stepIf } from "../../marks";
import type { TourProps } from "../../types";
import { NameField } from "../NameField";
import { ConfirmButtons, useWords } from "../ReasonSheet";

export function ProposeName({ play, tour }: TourProps) {
  const [open, setOpen] = useState(false);
  const step = stepIf(play, ["propose_name"]);
  const [text = "", setText] = useWords(play, "band", step);
  async function send() {
    if (!(await play.send({ type: "propose_name", text }))) return;
    setText(undefined);
    setOpen(false);
  }
  return (
    <>
      <Button suggested={!!step} whyNot={play.preview.why_not_propose_name} onClick={() => setOpen(true)}>
        Propose a name
      </Button>
      {open && (
        <Sheet title="Propose a name" onClose={() => setOpen(false)}>
          <p>{nameOf(play, tour.manager)} may take it for the band. It changes nobody’s terms.</p>
          <NameField name={text} onInput={setText} />
          <ConfirmButtons
            button="Propose it"
            suggested={!!step}
            whyNot={!text.trim() && "Type a name first."}
            onYes={send}
            onNo={() => setOpen(false)}
          />
        </Sheet>
      )}
    </>
  );
}
