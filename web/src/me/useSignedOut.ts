import { useState } from "preact/hooks";
import { KEY_ENDED } from "../net/api";
import { useListener } from "../ui/hooks/useListener";
import { useSaved } from "../ui/storage";
import { fetchMe, hasEnded } from "./keys";

/** Whether this browser's own key has been replaced or deleted on another device. */
export function useSignedOut(): boolean {
  const [key] = useSaved("person", "");
  const [ended, setEnded] = useState<string>();
  const [checked] = useState(() => new Set<string>());
  // The key that was refused may have been a collection's, or that of somebody who shares the device.
  useListener(window, KEY_ENDED, async () => {
    if (!key || checked.has(key)) return;
    checked.add(key);
    if (await fetchMe(key).then(() => false, hasEnded)) setEnded(key);
    else checked.delete(key);
  });
  return ended === key;
}
