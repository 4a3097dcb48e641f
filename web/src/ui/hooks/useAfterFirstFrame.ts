import { useEffect, useState } from "preact/hooks";

/** False in the first frame, so that off-screen content can be rendered after a tap is answered. */
export function useAfterFirstFrame(): boolean {
  const [drawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  return drawn;
}
