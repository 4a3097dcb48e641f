import { useEffect, useState } from "preact/hooks";

/** False for the first frame, so that a tap is answered before what is out of sight is built. */
export function useAfterFirstFrame(): boolean {
  const [drawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  return drawn;
}
