import { Button } from "../../../ui/controls/Button";
import { useFocusKept } from "../../../ui/focus";
import { suggests } from "../hint";
import { canAct, type Props } from "../types";
import { LineUp } from "./line-up/LineUp";
import { SkipAhead, Stage } from "./Stage";
import { useShow } from "./useShow";
import { Ballot } from "./vote/Ballot";

/** One round's line-ups, pitches and ballot. */
export function Fight({ play }: Props) {
  const { view, preview } = play;
  const show = useShow(play);
  const voting = view.phase === "vote";
  useFocusKept(".tick:not([aria-disabled])", ".floor");

  if (voting && !show.band) return <Ballot play={play} bands={show.bands} />;
  if (preview.line_up && canAct(play))
    return <LineUp play={play} show={show} suggested={preview.line_up.band} />;

  const { name, pitch, parts } = view.line_up;
  const handedIn = view.seat !== null && name !== null && pitch !== null;
  const behind = show.place < show.bands.length - 1;
  return (
    <Stage
      play={play}
      show={show}
      mine={handedIn ? { seat: view.seat ?? 0, name, pitch, parts } : undefined}
      suggested={suggests(play, "vote") && "right"}
      moves={{
        left: behind && <Button onClick={() => show.goTo(show.place + 1)}>Next band</Button>,
        right: voting ? (
          <Button kind="primary" onClick={() => show.goTo(show.bands.length)}>
            Go to the vote
          </Button>
        ) : (
          show.band && <SkipAhead play={play} show={show} />
        ),
      }}
    />
  );
}
