import type { ComponentChildren } from "preact";
import { Link } from "./controls/Button";
import { classes } from "./text";

interface Props {
  title: string;
  /** Where its arrow leads, if not home. */
  back?: string;
  class?: string;
  children: ComponentChildren;
}

/** One column, under a title and the way back. */
export function NarrowPage({ title, back, class: name, children }: Props) {
  return (
    <main class={classes("page narrow stack", name)}>
      <header class="row">
        <Link kind="quiet" icon="back" label={back ? "Back" : "Home"} href={back ?? "#/"} />
        <h1 class="grow">{title}</h1>
      </header>
      {children}
    </main>
  );
}
