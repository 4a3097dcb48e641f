import "./talk.css";
import type { SpokenLine } from "../../generated/api";
import { Badge } from "../../ui/graphics/Badge";
import { classes } from "../../ui/text";

/** It fills the box that it is put in, so nothing moves. A screen reader hears the line from the log. */
export function Bubble({ line }: { line: SpokenLine }) {
  const { seq, seat, name, badge, text } = line;
  return (
    <span key={`${seq} ${seat}`} class="bubble-spot" aria-hidden="true">
      <span class="bubble">
        <Badge badge={badge} />
        <span>
          <bdi class="clip">{name}</bdi>:{" "}
          <span class={classes([...text].length === 1 && "picture")}>{text}</span>
        </span>
      </span>
    </span>
  );
}
