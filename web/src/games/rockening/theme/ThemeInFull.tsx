import type { Play, Props } from "../types";
import { inShort, Reading } from "./Reading";

/** Empty if any kind of band will do. */
export const themeOf = ({ view, components }: Play) =>
  view.options.theme || (inShort(components.theme) && "The host’s genres");

export function ThemeInFull({ play }: Props) {
  if (!themeOf(play)) return null;
  return (
    <>
      <p>
        This game’s theme: <bdi>{themeOf(play)}</bdi>
      </p>
      <Reading reading={play.components.theme} />
    </>
  );
}
