import { useState } from "preact/hooks";
import type { AskForBadge, AskForCard } from "../../../generated/band-manager";
import { PlayerName } from "../../../table/PlayerName";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { capitalise } from "../../../ui/text";
import { legal, nameOf } from "../../screens";
import { CardChips, SuitIcon } from "../cards/Card";
import { type Props, slotName, slotOf } from "../types";

interface RequestSheetProps extends Props {
  /** A player to ask for something, or a slot to ask somebody to fill. */
  about: number | string;
  onClose: () => void;
}

export function RequestSheet({ play, about, onClose }: RequestSheetProps) {
  const forCards = legal(play.view, "ask_for_card");
  const [text, setText] = useState("");
  function ask(action: AskForCard | AskForBadge) {
    play.send({ ...action, text });
    onClose();
  }
  const known = (seat: number) => <CardChips play={play} cards={play.view.players[seat]?.shown ?? []} />;
  const why = (
    <input
      type="text"
      dir="auto"
      maxLength={80}
      aria-label="Your reason"
      placeholder="Say why, if you like"
      value={text}
      onInput={(event) => setText(event.currentTarget.value)}
    />
  );

  if (typeof about === "string") {
    const requests = forCards.filter(({ slot }) => slot === about);
    return (
      <Sheet title={`Ask for ${slotName(play, about)}`} onClose={onClose}>
        <p class="muted small">To lay a card of your own here, tap it in your hand first.</p>
        {why}
        {requests.map((action) => (
          <Button key={action.seat} onClick={() => ask(action)}>
            Ask <PlayerName play={play} seat={action.seat} /> {known(action.seat)}
          </Button>
        ))}
        {requests.length === 0 && <p>Everybody has a request of yours to answer already.</p>}
      </Sheet>
    );
  }

  // What the grid lacks or, once it is whole, the next level up.
  const { missing = [], level = 0 } = play.preview.outlook ?? {};
  const useful = (slot: string) =>
    missing.length ? missing.includes(slot) : slotOf(play, slot).level === level + 1;
  return (
    <Sheet title={`Ask ${nameOf(play, about)}`} onClose={onClose}>
      {play.view.options.memory_aids && (
        <p class="small muted">
          Known to hold: {play.view.players[about]?.shown.length ? known(about) : "nothing"}
        </p>
      )}
      {why}
      <b>For a card</b>
      <div class="row wrap">
        {forCards
          .filter(({ seat, slot }) => seat === about && useful(slot))
          .map((action) => (
            <Button key={action.slot} onClick={() => ask(action)}>
              <SuitIcon kind={slotOf(play, action.slot).column} /> {capitalise(slotName(play, action.slot))}
            </Button>
          ))}
      </div>
      <b>To put their badge in</b>
      <div class="row wrap">
        {legal(play.view, "ask_for_badge")
          .filter(({ seat }) => seat === about)
          .map((action) => (
            <Button key={action.column} onClick={() => ask(action)}>
              <SuitIcon kind={action.column} /> {capitalise(action.column)}
            </Button>
          ))}
      </div>
    </Sheet>
  );
}
