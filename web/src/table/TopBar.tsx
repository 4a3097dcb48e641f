import type { ComponentChildren } from "preact";
import { classes } from "../ui/text";

interface Props {
  /** The button on the left: the menu, or the way back. */
  start?: ComponentChildren;
  prompt: ComponentChildren;
  /** A small line over the prompt, such as whose seat this is. */
  above?: ComponentChildren;
  /** Lights the bar up, as the table is waiting for me. */
  yours?: boolean;
  /** What lies over the prompt for a moment. */
  bubble?: ComponentChildren;
  /** The buttons on the right. */
  children?: ComponentChildren;
}

/** The first band of every page that draws a game's screens. */
export function TopBar({ start, prompt, above, yours, bubble, children }: Props) {
  return (
    <header class={classes("top", yours && "yours", above && "tall")} data-band="top">
      {start}
      <div class="top-words grow">
        {above && <p class="top-above clip">{above}</p>}
        <p class="prompt" role="status">
          {prompt}
        </p>
        {bubble}
      </div>
      {children}
    </header>
  );
}
