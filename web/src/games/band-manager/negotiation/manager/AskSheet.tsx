import type { AskForBadge, AskForCard } from "../../../../generated/band-manager";
import { PlayerName } from "../../../../table/PlayerName";
import { Button } from "../../../../ui/controls/Button";
import { Sheet } from "../../../../ui/overlays/Sheet";
import { capitalise } from "../../../../ui/text";
import { legal, nameOf } from "../../../screens";
import { CardChips, SuitIcon } from "../../cards/Card";
import { isSame, stepIf } from "../../marks";
import { type Props, slotName, slotOf } from "../../types";
import { ReasonField, useWords } from "../ReasonSheet";

interface AskSheetProps extends Props {
  /** A player to ask for something, or a slot to ask somebody to fill. */
  about: number | string;
  onClose: () => void;
}

export function AskSheet({ play, about, onClose }: AskSheetProps) {
  const forCards = legal(play.view, "ask_for_card");
  const step = stepIf(
    play,
    ["ask_for_card", "ask_for_badge"],
    typeof about === "string" ? { slot: about } : { seat: about },
  );
  const [text = "", setText] = useWords(play, `ask ${about}`, step);
  const asking = (action: AskForCard | AskForBadge) => ({
    suggested: step && isSame(step, action),
    async onClick() {
      onClose();
      if (await play.send({ ...action, text })) setText(undefined);
    },
  });
  const known = (seat: number) => <CardChips play={play} cards={play.view.players[seat]?.shown ?? []} />;
  const why = <ReasonField text={text} onInput={setText} />;

  if (typeof about === "string") {
    const requests = forCards.filter(({ slot }) => slot === about);
    return (
      <Sheet title={`Ask for ${slotName(play, about)}`} onClose={onClose}>
        <p class="muted small">To lay a card of your own here, tap it in your hand first.</p>
        {why}
        {requests.map((action) => (
          <Button key={action.seat} {...asking(action)}>
            Ask <PlayerName play={play} seat={action.seat} /> {known(action.seat)}
          </Button>
        ))}
        {requests.length === 0 && <p>Everybody has a request of yours to answer already.</p>}
      </Sheet>
    );
  }

  // What the grid lacks or, once it is whole, the next level up.
  const { missing = [], level = 0 } = play.preview.outlook ?? {};
  const useful = (action: AskForCard) =>
    (step && isSame(step, action)) ||
    (missing.length ? missing.includes(action.slot) : slotOf(play, action.slot).level === level + 1);
  const cards = forCards.filter((action) => action.seat === about && useful(action));
  return (
    <Sheet title={`Ask ${nameOf(play, about)}`} onClose={onClose}>
      {play.view.options.memory_aids && (
        <p class="small muted">
          Known to hold: {play.view.players[about]?.shown.length ? known(about) : "nothing"}
        </p>
      )}
      {why}
      {cards.length > 0 && <b>For a card on</b>}
      <div class="row wrap">
        {cards.map((action) => (
          <Button key={action.slot} {...asking(action)}>
            <SuitIcon kind={slotOf(play, action.slot).column} /> {capitalise(slotName(play, action.slot))}
          </Button>
        ))}
      </div>
      <b>To put their badge in</b>
      <div class="row wrap">
        {legal(play.view, "ask_for_badge")
          .filter(({ seat }) => seat === about)
          .map((action) => (
            <Button key={action.column} {...asking(action)}>
              <SuitIcon kind={action.column} /> {capitalise(action.column)}
            </Button>
          ))}
      </div>
    </Sheet>
  );
}
