import { useState } from "preact/hooks";
import type { LogLine } from "./LogAndChat";

const KEPT = 12;

/** Reads out each line that comes while the page is open. */
export function LogAnnouncer({ lines }: { lines: LogLine[] }) {
  const [since] = useState(lines.at(-1)?.seq ?? 0);
  return (
    <div class="unseen" aria-live="polite" aria-relevant="additions" data-news>
      {lines
        .slice(-KEPT)
        .filter(({ seq }) => seq > since)
        .map(({ key, content }) => (
          <p key={key}>{content}</p>
        ))}
    </div>
  );
}
