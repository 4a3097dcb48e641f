import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A refusal, with a line for each of its causes. */
export function ErrorList({ error, children }: { error: Error; children?: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [error.message]);
  return (
    <div class="cutting faults stack" role="alert" ref={box}>
      {children}
      <ul>
        {error.message.split("\n").map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
