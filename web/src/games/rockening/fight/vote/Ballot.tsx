import "./ballot.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { SuperBand } from "../../../../generated/rockening";
import { Button } from "../../../../ui/controls/Button";
import { Sheet } from "../../../../ui/overlays/Sheet";
import { classes, count, listOf } from "../../../../ui/text";
import { legal } from "../../../screens";
import { tidied, useDraftedMove } from "../../../useDraftedMove";
import { suggests } from "../../hint";
import { PhaseLayout } from "../../table/PhaseLayout";
import { canAct, isolated, lastEvent, NOT_PLAYING, type Play, type Props } from "../../types";
import { JudgedBy } from "../Audience";
import { BandInFull, Poster } from "../Poster";
import { bandName, Tally } from "./Tally";

/** Why there is another ballot. */
function whyAgain(play: Play): string | undefined {
  const { ballot, results } = play.view;
  const tie = results.at(-1);
  if (!tie) return;
  const { leaders, counts } = tie;
  const names = leaders.map((seat) => isolated(bandName(play, tie, seat)));
  const who = leaders.length > 2 ? `${leaders.length} bands` : listOf(names);
  const tied = `${who} tied with ${count(Math.max(...counts), "vote")} each`;
  return ballot === "runoff"
    ? `Runoff: ${tied}, so everybody votes again between them.`
    : `Playoff: ${tied} last time, and have pitched again.`;
}

export function Ballot({ play, bands }: Props & { bands: SuperBand[] }) {
  const { view } = play;
  const [[drafted] = [], setDraft] = useDraftedMove(play, `vote ${lastEvent(play, "ballot_opened")?.seq}`);
  const draft = drafted?.type === "vote" ? drafted : undefined;
  const allowed = legal(view, "vote").map(({ seat }) => seat);
  const picked = view.vote?.choice ?? draft?.seat ?? (allowed.length === 1 ? allowed[0] : undefined);
  const band = bands.find(({ seat }) => seat === picked);
  const reason = draft?.text ?? "";
  const [looking, setLooking] = useState(false);
  const advised = suggests(play, "vote")?.seat;
  const [tie, why] = [view.results.at(-1), whyAgain(play)];
  // The chosen poster unfolds, and the dock grows.
  useLayoutEffect(
    () => document.querySelector(".ballot .picked")?.scrollIntoView({ block: "nearest" }),
    [picked],
  );

  return (
    <PhaseLayout
      play={play}
      handArea={
        view.vote ? (
          <p class="ballot-note">
            You voted for <bdi>{band?.name}</bdi>. It is shown when all the votes are in.
          </p>
        ) : (
          canAct(play) && (
            <>
              <p class="ballot-note" data-part="ballot-note">
                When all the votes are in, everybody sees who you voted for, and why.
              </p>
              {band && (
                <input
                  type="text"
                  dir="auto"
                  aria-label="Why this band?"
                  placeholder="Say why, if you like"
                  maxLength={play.components.limits.reason}
                  value={reason}
                  onInput={(event) =>
                    setDraft([{ type: "vote", seat: band.seat, text: event.currentTarget.value }])
                  }
                />
              )}
            </>
          )
        )
      }
      suggested={band && band.seat === advised && "right"}
      moves={{
        left: !view.vote && (
          <Button whyNot={!band && "Tap a band first."} onClick={() => setLooking(true)}>
            Look closer <small>cards and tune</small>
          </Button>
        ),
        right: !view.vote && (
          <Button
            kind="primary"
            whyNot={!canAct(play) ? NOT_PLAYING : !band && "Choose a band first."}
            onClick={() =>
              band && play.send(...tidied([{ type: "vote" as const, seat: band.seat, text: reason }]))
            }
          >
            Cast my vote{" "}
            <small class="clip">{band ? `for ${isolated(band.name)}` : "tap a band first"}</small>
          </Button>
        ),
      }}
    >
      {why && (
        <p class="clipping loud" data-part="runoff">
          {why}
        </p>
      )}
      <ul class={classes("ballot", bands.length > 4 && "long")} aria-label="Ballot" data-part="ballot">
        {bands
          .toSorted((a, b) => Number(a.seat === view.seat) - Number(b.seat === view.seat))
          .map((it) => (
            <li key={it.seat} class={classes(it === band && "picked")} data-seat={it.seat}>
              <Poster play={play} band={it} />
              {canAct(play) && (
                <Button
                  class="tick"
                  label={`Choose ${it.name}`}
                  pressed={it === band}
                  suggested={it.seat === advised && it !== band}
                  whyNot={it.seat === view.seat && "You cannot vote for your own band."}
                  onClick={() => setDraft([{ type: "vote", seat: it.seat, text: reason }])}
                />
              )}
            </li>
          ))}
      </ul>
      {tie && (
        <details class="clipping">
          <summary>The count that tied</summary>
          <Tally play={play} result={tie} />
        </details>
      )}
      {view.seat !== null && <JudgedBy play={play} />}
      {looking && band && (
        <Sheet title="A closer look" onClose={() => setLooking(false)}>
          <BandInFull play={play} band={band} />
        </Sheet>
      )}
    </PhaseLayout>
  );
}
