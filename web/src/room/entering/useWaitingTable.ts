import { useEffect, useRef, useState } from "preact/hooks";
import { fetchMe } from "../../me/keys";
import type { RoomSession } from "../session";

const ASK_EVERY_MS = 4000;
/** For somebody who has just left a table that waits for them, or has put the call off. */
const QUIET_MS = 30_000;

/** Which of those tables waits for somebody on this device. It asks only while there are any. */
export function useWaitingTable(here: RoomSession[], tables: string[]) {
  const [waiting, setWaiting] = useState<string>();
  const quietUntil = useRef(0);
  function putOff() {
    quietUntil.current = Date.now() + QUIET_MS;
    setWaiting(undefined);
  }
  useEffect(() => {
    putOff();
    if (!tables.length) return;
    async function ask() {
      const people = await Promise.all(here.map(({ connection }) => fetchMe(connection.token)));
      const table = people.flatMap((me) => me.tables).find((it) => it.your_turn && tables.includes(it.id));
      if (!table) quietUntil.current = 0;
      setWaiting(Date.now() < quietUntil.current ? undefined : table?.id);
    }
    const timer = setInterval(() => ask().catch(() => {}), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [tables.join()]);
  return { waiting: tables.find((id) => id === waiting), putOff };
}
