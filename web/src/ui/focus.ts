import { useLayoutEffect, useRef } from "preact/hooks";
import { useListener } from "./hooks/useListener";

/** Whether the keyboard, and not a pointer, put the focus where it is. */
export const byKeyboard = () => document.activeElement?.matches(":focus-visible") ?? false;

/** Focuses what the first selector that matches anything finds. */
export function focusOn(...selectors: string[]): void {
  const found = selectors.map((it) => document.querySelector<HTMLElement>(`${it}:not(.flight *)`));
  found.find(Boolean)?.focus();
}

/** When a render removes what the keyboard was on, the focus goes to one of these. */
export function useFocusKept(...selectors: string[]): void {
  const last = useRef<Element | null>(null);
  useListener(window, "focusin", () => {
    last.current = byKeyboard() ? document.activeElement : null;
  });
  useLayoutEffect(() => {
    if (last.current?.isConnected === false && document.activeElement === document.body)
      focusOn(...selectors);
  });
}

const DOUBLE_TAP = { ms: 350, px: 30 };
let touches: PointerEvent[] = [];
addEventListener("pointerdown", (event) => (touches = [event, ...touches.slice(0, 1)]), true);

/** Whether a click is the second of a double tap. An iPhone's clicks carry no count, so touches are timed. */
export function isSecondTap(click: MouseEvent): boolean {
  const [second, first] = touches;
  if (click.detail > 1) return true;
  if (!first || second?.pointerType !== "touch" || click.timeStamp - second.timeStamp > DOUBLE_TAP.ms)
    return false;
  const apart = Math.hypot(second.x - first.x, second.y - first.y);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && apart < DOUBLE_TAP.px;
}

/** For `onClickCapture`. The second tap of a double tap must not confirm whatever has taken the first one's place. */
export function dropSecondTap(event: MouseEvent): void {
  if (isSecondTap(event) && (event.target as Element).closest(".primary")) event.stopPropagation();
}
