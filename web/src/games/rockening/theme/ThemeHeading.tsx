import { classes, markerClass } from "../../../ui/text";
import type { Play, Props } from "../types";
import { inShort, Reading } from "./Reading";

const titleOf = ({ view, components }: Play) =>
  view.options.theme || (inShort(components.theme) && "The host’s genres");

/** The theme in the masthead. A tap shows all of its reading. */
export function ThemeHeading({ play, onOpen }: Props & { onOpen: () => void }) {
  const title = titleOf(play);
  const text = (
    <span class="theme-title">
      <span class="unseen">Theme: </span>
      <bdi class={classes("theme", markerClass(title))}>{title || "Any kind of band"}</bdi>
    </span>
  );
  if (!title) return <span class="grow">{text}</span>;
  return (
    <button type="button" class="grow theme-heading" aria-haspopup="dialog" onClick={onOpen}>
      {text}
      <small>{inShort(play.components.theme) || "No genres"}</small>
    </button>
  );
}

export function ThemeInFull({ play }: Props) {
  if (!titleOf(play)) return null;
  return (
    <>
      <p>
        This game’s theme: <bdi>{titleOf(play)}</bdi>
      </p>
      <Reading reading={play.components.theme} />
    </>
  );
}
