import type { ComponentChildren } from "preact";
import { useScrollCue } from "../hooks/useScrollCue";
import { classes } from "../text";

interface Props {
  /** What it holds, for a screen reader. */
  label: string;
  sideways?: boolean;
  /** For the outer box, which is given its size like any flex or grid item. */
  class?: string;
  "data-band"?: string | boolean;
  "data-part"?: string;
  children: ComponentChildren;
}

/** A box that scrolls, and shows an arrow at each edge beyond which there is more. */
export function Scroller({ label, sideways, children, ...rest }: Props) {
  const cue = useScrollCue(sideways);
  return (
    <div {...rest} class={classes("scroller", sideways && "sideways", rest.class)}>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's fields */}
      <div class="scroller-pane" role="group" aria-label={label} {...cue}>
        {children}
      </div>
    </div>
  );
}
