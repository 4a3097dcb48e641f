import type { GameInfo } from "../../generated/api";
import { Button } from "../../ui/controls/Button";
import { count } from "../../ui/text";

interface Props {
  game: GameInfo;
  bots: number;
  fewest: number;
  most: number;
  /** Bots that have joined by themselves. They are shown in the count, but only leave as people do. */
  guests?: number;
  /** With the number wanted, so that a tap that is repeated on a slow line asks for the same. */
  onBots: (bots: number) => unknown;
}

export function BotFields({ game, bots, fewest, most, guests = 0, onBots }: Props) {
  const noneToRemove = guests ? "To leave a guest bot out, tap its name." : "There are no bots.";
  return (
    <div class="bot-count row grow">
      <Button
        icon="minus"
        label="One bot fewer"
        whyNot={bots <= fewest && (bots ? `A table needs ${game.players[0]} players.` : noneToRemove)}
        onClick={() => onBots(bots - 1)}
      />
      <b role="status">{bots + guests ? count(bots + guests, "bot") : "No bots"}</b>
      <Button
        icon="plus"
        label="One bot more"
        whyNot={bots >= most && `A table holds ${game.players.at(-1)} players.`}
        onClick={() => onBots(bots + 1)}
      />
    </div>
  );
}
