import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens from the moment of rendering. A plain effect runs after the next frame, and misses what comes sooner. */
export function useListener<E extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: E) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: Event) => latest.current(event as E);
    target.addEventListener(type, hear);
    return () => target.removeEventListener(type, hear);
  }, [target, type]);
}
