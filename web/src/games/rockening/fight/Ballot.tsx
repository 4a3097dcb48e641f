import { useState } from "preact/hooks";
import type { SuperBand } from "../../../generated/rockening";
import { Button } from "../../../ui/controls/Button";
import { useFocusKept } from "../../../ui/focus";
import { classes } from "../../../ui/text";
import { legal } from "../../screens";
import { suggests } from "../hint";
import { PhaseLayout } from "../table/PhaseLayout";
import { canAct, NOT_PLAYING, type Play } from "../types";
import { JudgedBy } from "./Audience";
import { Poster } from "./Poster";
import { Tally } from "./Tally";

/** The secret ballot. It is a hook so that my choice and reason stay while I look at the pitches again. */
export function useBallot(play: Play, bands: SuperBand[], onPitches: () => void) {
  const { view } = play;
  const [choice, setChoice] = useState<number | null>(null);
  const [reason, setReason] = useState("");
  useFocusKept(".tick:not([aria-disabled])", ".moves > :last-child > button");
  const advised = suggests(play, "vote")?.seat;

  const allowed = legal(view, "vote").map(({ seat }) => seat);
  const picked = view.vote?.choice ?? choice ?? (allowed.length === 1 ? allowed[0] : undefined);
  const band = bands.find(({ seat }) => seat === picked);
  const tie = view.ballot === "runoff" && view.results.at(-1);
  return (
    <PhaseLayout
      play={play}
      handArea={
        canAct(play) && (
          <input
            type="text"
            dir="auto"
            aria-label="Why this band?"
            placeholder="Say why, if you like"
            maxLength={play.components.limits.reason}
            value={reason}
            onInput={(event) => setReason(event.currentTarget.value)}
          />
        )
      }
      suggested={advised !== undefined && "right"}
      moves={{
        left: (
          <Button onClick={onPitches}>
            See <small>the pitches</small>
          </Button>
        ),
        right: (
          <Button
            kind="primary"
            whyNot={
              view.vote
                ? "Your vote stays secret until all are in."
                : !canAct(play)
                  ? NOT_PLAYING
                  : !band && "Choose a band first."
            }
            onClick={() => band && play.send({ type: "vote", seat: band.seat, text: reason })}
          >
            {view.vote ? "Vote sealed" : "Cast my vote"} <small class="clip">{band?.name}</small>
          </Button>
        ),
      }}
    >
      {tie && (
        <details class="clipping">
          <summary>The first vote tied. See the count</summary>
          <Tally play={play} result={tie} reasons />
        </details>
      )}
      <ul class="ballot" aria-label="Ballot">
        {bands
          .toSorted((a, b) => Number(a.seat === view.seat) - Number(b.seat === view.seat))
          .map((it) => (
            <li
              key={it.seat}
              class={classes(it === band && "picked")}
              data-seat={it.seat}
              data-suggested={it.seat === advised || undefined}
            >
              <Poster play={play} band={it} />
              {canAct(play) && (
                <Button
                  class="tick"
                  label={`Choose ${it.name}`}
                  pressed={it === band}
                  whyNot={it.seat === view.seat && "You cannot vote for your own band."}
                  onClick={() => setChoice(it.seat)}
                />
              )}
            </li>
          ))}
      </ul>
      <JudgedBy play={play} />
    </PhaseLayout>
  );
}
