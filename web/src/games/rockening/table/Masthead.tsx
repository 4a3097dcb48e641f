import "./masthead.css";
import { useContext, useState } from "preact/hooks";
import { Sheet } from "../../../ui/overlays/Sheet";
import { classes, count, markerClass } from "../../../ui/text";
import { Stakes } from "../hooks";
import { inShort, Reading } from "../theme/Reading";
import { themeOf } from "../theme/ThemeInFull";
import type { Play, Props } from "../types";

export function period({ view, preview }: Play): string {
  if (view.playoffs) return `Playoff ${view.playoffs}`;
  const limit = view.options.round_limit;
  if (view.stage === "open")
    return `Round ${preview.round}${limit - preview.round < 5 ? ` of ${limit}` : ""}`;
  const names: Record<string, string> = {
    trim: "The cut",
    line_up: "Line-ups",
    vote: "The vote",
    over: "The bands",
  };
  return names[view.phase] ?? "Last round";
}

/** The theme, the round, the band limit and the stakes. A tap explains them. */
export function Masthead({ play }: Props) {
  const { phase, stage, options } = play.view;
  const forKeeps = useContext(Stakes).for_keeps;
  const [open, setOpen] = useState(false);
  const theme = themeOf(play);
  const urgent = stage !== "open" && ["turn", "auction", "discard"].includes(phase);
  return (
    <>
      <button
        type="button"
        class={classes("masthead", urgent && "urgent")}
        data-part="theme"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="topic clip">
          Theme: <bdi class={classes("theme", markerClass(theme))}>{theme || "Any kind of band"}</bdi>
        </span>{" "}
        <small>{inShort(play.components.theme)}</small>{" "}
        <b class="period clip">
          {period(play)}
          {options.band_size < play.components.hand_limit && ` · Bands of ${options.band_size}`}
        </b>{" "}
        {forKeeps !== undefined && (
          <b class="stamp" data-part="stakes">
            {forKeeps ? "For keeps" : "Not for keeps"}
          </b>
        )}
      </button>
      {open && (
        <Sheet title="This game" onClose={() => setOpen(false)}>
          <Terms play={play} />
          {theme && (
            <>
              <h3>What fits the theme</h3>
              <Reading reading={play.components.theme} />
            </>
          )}
        </Sheet>
      )}
    </>
  );
}

/** What a newcomer must know of this table. */
export function Terms({ play }: Props) {
  const { options, deadline } = play.view;
  const forKeeps = useContext(Stakes).for_keeps;
  const theme = themeOf(play);
  return (
    <ul class="game-terms">
      <li>
        <b>Win the vote.</b> One musician from each card in your hand forms your band,{" "}
        {count(options.band_size, "member")} at most.{" "}
        {theme ? (
          <>
            It should suit the theme: <bdi class={classes("theme", markerClass(theme))}>{theme}</bdi>
          </>
        ) : (
          "Any kind of band will do."
        )}
      </li>
      <li>
        <b>Deadline.</b> A card’s big number is its fights: the song contests that it entered. Whoever holds{" "}
        {deadline} may call Deadline, which starts the last round.
      </li>
      {forKeeps !== undefined && (
        <li>
          <b>{forKeeps ? "For keeps." : "Not for keeps."}</b>{" "}
          {forKeeps
            ? "A card that you trade away leaves your collection for good. A discard is still yours."
            : "Trades last for this game only. Nobody’s collection changes."}
        </li>
      )}
    </ul>
  );
}
