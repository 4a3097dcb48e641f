import type { GameInfo } from "../../generated/api";
import { Button } from "../../ui/controls/Button";
import { count } from "../../ui/text";

interface Props {
  game: GameInfo;
  bots: number;
  fewest: number;
  most: number;
  /** With the number wanted, so that a tap that is repeated on a slow line asks for the same. */
  onBots: (bots: number) => unknown;
}

export function BotFields({ game, bots, fewest, most, onBots }: Props) {
  return (
    <div class="bot-count row grow">
      <Button
        icon="minus"
        label="One bot fewer"
        whyNot={bots <= fewest && (bots ? `A table needs ${game.players[0]} players.` : "There are no bots.")}
        onClick={() => onBots(bots - 1)}
      />
      <b role="status">{bots ? count(bots, "bot") : "No bots"}</b>
      <Button
        icon="plus"
        label="One bot more"
        whyNot={bots >= most && `A table holds ${game.players.at(-1)} players.`}
        onClick={() => onBots(bots + 1)}
      />
    </div>
  );
}
