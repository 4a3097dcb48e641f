import type { SuperBand } from "../../../../generated/rockening";
import { Button } from "../../../../ui/controls/Button";
import type { Props } from "../../types";
import { JudgedBy } from "../Audience";

type NameAndPitch = Pick<SuperBand, "name" | "pitch">;

export const sameWords = (a: NameAndPitch, b: NameAndPitch) => a.name === b.name && a.pitch === b.pitch;

interface WordsProps extends Props {
  band: SuperBand;
  /** Whether the pitch is the suggested one, and the members no longer are. */
  outdated: boolean;
  /** The coach's name and pitch, where they are not mine, and whether to take them is the next tap. */
  advised?: NameAndPitch;
  suggested: boolean;
  onChange: (change: Partial<SuperBand>) => void;
}

export function Words({ play, band, outdated, advised, suggested, onChange }: WordsProps) {
  const { limits } = play.components;
  return (
    <>
      {advised && (
        <div class="clipping stack">
          <p class="typed" dir="auto">
            <bdi>{advised.name}</bdi>: {advised.pitch || "a pitch made aloud"}
          </p>
          <Button
            suggested={suggested}
            onClick={() => onChange({ name: advised.name, pitch: advised.pitch })}
          >
            Use these words
          </Button>
        </div>
      )}
      <label class="field" data-part="band-name">
        Band name
        <input
          type="text"
          dir="auto"
          maxLength={limits.name}
          value={band.name}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
      </label>
      <label class="field" data-part="pitch">
        Your pitch
        <textarea
          rows={4}
          dir="auto"
          placeholder="Why should they vote for you? Leave this empty to say it aloud."
          maxLength={limits.pitch}
          value={band.pitch}
          onInput={(event) => onChange({ pitch: event.currentTarget.value })}
        />
      </label>
      {outdated && <p class="small">This pitch was written before you changed the band. Is it still true?</p>}
      <JudgedBy play={play} title="What the bots listen for" />
    </>
  );
}
