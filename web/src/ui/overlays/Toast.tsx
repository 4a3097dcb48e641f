import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

let show: (notice: { text: string }) => void = () => {};

/** Shows a brief message: why something was refused, or what was just done. */
export function toast(text: string): void {
  show({ text });
}

export function toastError(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error));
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
    if (notice) element.current?.togglePopover?.(true);
  }, [notice]);
  return (
    <div role="status">
      {notice && (
        <p class="toast" popover="manual" ref={element}>
          {notice.text}
        </p>
      )}
    </div>
  );
}
