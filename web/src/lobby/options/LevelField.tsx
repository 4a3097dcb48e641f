import "./level.css";
import type { GameInfo } from "../../generated/api";
import { capitalise } from "../../ui/text";
import { LEVEL_IN_WORDS, ladderOf } from "../levels";

interface Props {
  game: GameInfo;
  level: string;
  onLevel: (level: string) => unknown;
}

const LABEL = "Bots’ level";

export function LevelSelect({ game, level, onLevel }: Props) {
  if (ladderOf(game).length < 2) return null;
  return (
    <select aria-label={LABEL} value={level} onChange={(event) => onLevel(event.currentTarget.value)}>
      {game.levels
        .filter((it) => it === level || ladderOf(game).includes(it))
        .map((it) => (
          <option key={it} value={it}>
            {capitalise(it)}
          </option>
        ))}
    </select>
  );
}

export function LevelField(props: Props) {
  if (ladderOf(props.game).length < 2) return null;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: LevelSelect is its control
    <label class="switch">
      <span class="grow">
        {LABEL}
        <small class="muted level-in-words">{LEVEL_IN_WORDS[props.level]}</small>
      </span>
      <LevelSelect {...props} />
    </label>
  );
}
