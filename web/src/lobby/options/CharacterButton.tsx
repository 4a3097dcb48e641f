import { useState } from "preact/hooks";
import { BotDescription, useCharacters } from "../../coach/Character";
import { Icon } from "../../ui/graphics/Icon";
import { Sheet } from "../../ui/overlays/Sheet";
import { typedKey } from "../../ui/text";

interface Props {
  game: string;
  name: string;
  /** Everybody at the table. */
  seats: { kind: string; name: string | null }[];
  onChoose: (character: string) => unknown;
}

/** A bot's name, which the host taps to make it somebody else. */
export function CharacterButton({ game, name, seats, onChoose }: Props) {
  const [open, setOpen] = useState(false);
  const characters = useCharacters(true);
  const sitter = (who: string) => seats.find((seat) => typedKey(seat.name ?? "") === typedKey(who));
  function choose(character: string) {
    setOpen(false);
    if (character !== name) onChoose(character);
  }
  return (
    <>
      <button type="button" class="character grow" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class="row">
          <bdi>{name}</bdi>
          <small>Change</small>
        </span>
        <BotDescription seat={{ kind: "bot", name }} />
      </button>
      {open && (
        <Sheet title={`Who plays instead of ${name}?`} onClose={() => setOpen(false)}>
          {!characters && <p>Fetching the characters…</p>}
          {characters
            ?.filter((it) => sitter(it.name)?.kind !== "human")
            .map((it) => (
              <button
                type="button"
                key={it.name}
                class="character listed"
                aria-pressed={it.name === name}
                onClick={() => choose(it.name)}
              >
                <span class="row">
                  <b class="grow">{it.name}</b>
                  {it.name === name ? <Icon name="check" /> : sitter(it.name) && <small>Swap seats</small>}
                </span>
                {it.styles[game] ?? it.about}
              </button>
            ))}
        </Sheet>
      )}
    </>
  );
}
