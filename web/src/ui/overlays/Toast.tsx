import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

let show: (notice: { text: string }) => void = () => {};

/** Shows a brief message: why something was refused, or what was just done. */
export function toast(text: string): void {
  show({ text });
}

export function toastError(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error));
}

/**
 * It lies over what the player can spare, marked `data-toast-spot`: the latest news, or the log.
 * It grows upwards from there, away from the game. With no such spot, it is at the very top.
 */
function place(toast: HTMLElement): void {
  const spot = document.querySelector("dialog[open]") ? null : document.querySelector("[data-toast-spot]");
  const box = spot?.getBoundingClientRect();
  toast.classList.toggle("on-spot", !!box?.height);
  toast.style.inset = box?.height
    ? `auto ${document.documentElement.clientWidth - box.right}px ${innerHeight - box.bottom}px ${box.left}px`
    : "";
}

export function Toasts() {
  const [notice, setNotice] = useState<{ text: string } | null>(null);
  const element = useRef<HTMLParagraphElement>(null);
  show = setNotice;
  useEffect(() => {
    if (!notice) return;
    const hide = () => setNotice(null);
    const timer = setTimeout(hide, 2000 + 45 * notice.text.length);
    addEventListener("pointerdown", hide);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", hide);
    };
  }, [notice]);
  // Only a popover can lie above an open sheet.
  useLayoutEffect(() => {
    element.current?.togglePopover?.(false);
    if (!element.current) return;
    place(element.current);
    element.current.togglePopover?.(true);
  }, [notice]);
  return (
    <div role="status" data-over-sheets>
      {notice && (
        <p class="toast" popover="manual" ref={element}>
          {notice.text}
        </p>
      )}
    </div>
  );
}
