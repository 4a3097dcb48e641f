import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../graphics/Icon";
import { toast } from "../overlays/Toast";
import { classes } from "../text";

interface Props {
  onClick?: () => unknown;
  kind?: "primary" | "quiet" | "danger";
  /** Why it is disabled. It stays focusable, and a tap shows this text. */
  whyNot?: string | null | false;
  pressed?: boolean;
  /** The coach's move uses it. */
  suggested?: boolean;
  submit?: boolean;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

export function Button({ onClick, kind, whyNot, pressed, submit, icon, label, children, ...rest }: Props) {
  return (
    <button
      type={submit && !whyNot ? "submit" : "button"}
      class={classes("button", kind, icon && !children && "square", rest.class)}
      aria-disabled={whyNot ? true : undefined}
      aria-pressed={pressed}
      aria-label={label}
      data-suggested={rest.suggested || undefined}
      title={whyNot || label}
      onClick={() => (whyNot ? toast(whyNot) : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** A link that looks like a button. */
export function Link(
  props: Pick<Props, "kind" | "icon" | "label" | "class" | "children"> & { href: string; download?: boolean },
) {
  const { href, download, kind, icon, label, children } = props;
  return (
    <a
      class={classes("button", kind, icon && !children && "square", props.class)}
      href={href}
      download={download}
      aria-label={label}
      title={label}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </a>
  );
}
