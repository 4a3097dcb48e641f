import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { byKeyboard } from "../focus";

const buttonsOf = (group: Element | null) => [...(group?.querySelectorAll("button") ?? [])];

/** The button nearest to this one in the next row up (-1) or down (1). */
function inNextRow(buttons: HTMLElement[], here: Element, way: number): HTMLElement | undefined {
  const from = here.getBoundingClientRect();
  const ahead = buttons.flatMap((button) => {
    const to = button.getBoundingClientRect();
    const rows = Math.round((way * (to.y - from.y)) / from.height);
    return rows > 0 ? [{ button, distance: 1e4 * rows + Math.abs(to.x - from.x) }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.button;
}

interface Props {
  label: string;
  class: string;
  /** How many should stand in a row, as `--across` for the CSS. */
  across?: number;
  children: ComponentChildren;
}

/** Rows of buttons that are one stop for Tab. Arrows, Home and End move within them. */
export function RovingToolbar({ label, across, children, ...rest }: Props) {
  const group = useRef<HTMLDivElement>(null);
  const stop = useRef(0);
  const held = useRef<Element | null>(null);

  function mark() {
    const buttons = buttonsOf(group.current);
    const focused = buttons.indexOf(document.activeElement as HTMLButtonElement);
    stop.current = focused >= 0 ? focused : Math.max(0, Math.min(stop.current, buttons.length - 1));
    for (const [place, button] of buttons.entries()) button.tabIndex = place === stop.current ? 0 : -1;
    // A card that is played hands the focus to its neighbour.
    const lost = held.current?.isConnected === false && document.activeElement === document.body;
    held.current = focused >= 0 && byKeyboard() ? document.activeElement : null;
    if (lost) buttons[stop.current]?.focus();
  }
  useLayoutEffect(mark);

  function press(event: KeyboardEvent) {
    const buttons = buttonsOf(group.current);
    const here = buttons[stop.current];
    const moves: Record<string, () => HTMLElement | undefined> = {
      ArrowLeft: () => buttons[stop.current - 1],
      ArrowRight: () => buttons[stop.current + 1],
      ArrowUp: () => here && inNextRow(buttons, here, -1),
      ArrowDown: () => here && inNextRow(buttons, here, 1),
      Home: () => buttons[0],
      End: () => buttons.at(-1),
    };
    const move = moves[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    move()?.focus();
  }

  return (
    <div
      ref={group}
      role="toolbar"
      aria-label={label}
      class={rest.class}
      style={{ "--across": across }}
      onKeyDown={press}
      onFocusIn={mark}
    >
      {children}
    </div>
  );
}
