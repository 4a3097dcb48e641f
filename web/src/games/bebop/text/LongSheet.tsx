import type { ComponentProps } from "preact";
import { Scroller } from "../../../ui/controls/Scroller";
import { Sheet } from "../../../ui/overlays/Sheet";

/** A sheet that is mostly for reading. It shows that it scrolls, and the keyboard can scroll it. */
export function LongSheet({ children, ...props }: ComponentProps<typeof Sheet>) {
  return (
    <Sheet {...props} class="long-sheet">
      <Scroller label={props.title}>{children}</Scroller>
    </Sheet>
  );
}
