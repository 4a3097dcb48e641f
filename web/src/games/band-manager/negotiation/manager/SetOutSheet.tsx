import type { SetOut } from "../../../../generated/band-manager";
import { PlayerName } from "../../../../table/PlayerName";
import { Button } from "../../../../ui/controls/Button";
import { Sheet } from "../../../../ui/overlays/Sheet";
import { stepIf } from "../../marks";
import type { SeatProps } from "../../types";
import { ShareInWords } from "../Answers";
import { NameField } from "../NameField";
import { ConfirmButtons, useWords } from "../ReasonSheet";

/** The last look at a tour, and its name. `action` goes if somebody leaves meanwhile. */
export function SetOutSheet({
  play,
  tour,
  me,
  action,
  onClose,
}: SeatProps & { action?: SetOut; onClose: () => void }) {
  const { outlook, band_name, why_not } = play.preview;
  const [typed, setName] = useWords(play, "band");
  const name = typed ?? band_name;
  const proposed = tour.proposed_names.filter(({ seat }) => tour.guests.includes(seat));
  return (
    <Sheet title="Name the band" onClose={onClose}>
      <NameField name={name} onInput={setName} />
      {proposed.map(({ seat, text }) => (
        <Button
          key={`${seat} ${text}`}
          class="proposed-name"
          pressed={name === text}
          onClick={() => setName(text)}
        >
          <PlayerName play={play} seat={seat} /> proposes <q dir="auto">{text}</q>
        </Button>
      ))}
      <p>
        {action ? (
          outlook && <ShareInWords play={play} shown={tour} outlook={outlook} seat={me} />
        ) : (
          <span class="warning">{why_not}</span>
        )}
      </p>
      <ConfirmButtons
        button="Set out"
        suggested={!!stepIf(play, ["set_out"])}
        whyNot={why_not}
        onYes={() => action && play.send({ ...action, text: name.trim() || band_name })}
        onNo={onClose}
      />
    </Sheet>
  );
}
