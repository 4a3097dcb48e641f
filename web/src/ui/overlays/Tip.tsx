import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useListener } from "../hooks/useListener";
import { load, useSaved } from "../storage";

interface Props {
  id: string;
  children: ComponentChildren;
}

export const useTipsOn = () => useSaved("tips", true);

const offered = new Map<string, ComponentChildren>();
const offers = new EventTarget();
const onOffer = () => offers.dispatchEvent(new Event("change"));

/** Offers advice for a beginner. It takes no room where it stands: the table's frame shows it as news. */
export function Tip({ id, children }: Props) {
  useLayoutEffect(() => {
    offered.set(id, children);
    onOffer();
    return () => {
      offered.delete(id);
      onOffer();
    };
  }, [id, children]);
  return null;
}

/** The first tip on offer that has never been dismissed. */
export function useTip() {
  const [on] = useTipsOn();
  const [read, setRead] = useSaved<string[]>("tips-read", []);
  const [, setChanges] = useState(0);
  const unread = () => (on ? [...offered].find(([id]) => !read.includes(id)) : undefined);
  const tip = unread();
  const check = () => void (unread()?.[1] !== tip?.[1] && setChanges((changes) => changes + 1));
  useListener(offers, "change", check);
  useLayoutEffect(check, []);
  return (
    tip && {
      id: tip[0],
      text: tip[1],
      dismiss: () => setRead([...new Set([...load<string[]>("tips-read", []), tip[0]])]),
    }
  );
}
