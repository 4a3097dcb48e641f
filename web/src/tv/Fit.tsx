import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useListener } from "../ui/hooks/useListener";
import { classes } from "../ui/text";

const LEAST_PX = 28;
const SHRINK = 0.92;

/** Shrinks the text until it fits its box. What is too long even at the least size ends in an ellipsis. */
function fit(box: HTMLElement, most: number): void {
  const text = box.firstElementChild as HTMLElement;
  const overflows = () => text.offsetHeight > box.clientHeight;
  text.style.removeProperty("-webkit-line-clamp");
  let size = most;
  box.style.fontSize = `${size}px`;
  while (size > LEAST_PX && overflows()) {
    size = Math.max(LEAST_PX, Math.floor(size * SHRINK));
    box.style.fontSize = `${size}px`;
  }
  for (let lines = Math.floor(box.clientHeight / size); lines > 0 && overflows(); lines--)
    text.style.setProperty("-webkit-line-clamp", String(lines));
}

interface Props {
  /** The font's size, in pixels, where there is room for it. */
  most: number;
  class?: string;
  children: ComponentChildren;
}

/** Text of any length, as large as fits. It fills the place that the layout gives it, and asks for none. */
export function Fit({ most, class: name, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const fitted = useRef("");
  function refit() {
    if (box.current) fit(box.current, most);
  }
  useLayoutEffect(() => {
    const wanted = `${most} ${box.current?.textContent}`;
    if (wanted !== fitted.current) refit();
    fitted.current = wanted;
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(refit);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [most]);
  useListener(document.fonts, "loadingdone", refit);
  return (
    <div ref={box} class={classes("tv-fit", name)}>
      {/* A box that can clamp lines drops the spaces between its own children. */}
      <div>
        <div>{children}</div>
      </div>
    </div>
  );
}
