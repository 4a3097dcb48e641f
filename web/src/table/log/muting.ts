import type { TableState } from "../../generated/api";
import { load, save, useSaved } from "../../ui/storage";

/** For each table, the names of those whose chat this browser hides. Nobody else is told. */
type Muted = Record<string, string[]>;

export function useMuted(table: TableState) {
  const [all, setAll] = useSaved<Muted>("muted-people", {});
  const muted = all[table.id] ?? [];
  const set = (names: string[]) => setAll({ ...all, [table.id]: names });
  return {
    muted,
    heard: table.chat.filter(({ name }) => !muted.includes(name)),
    toggle: (name: string) =>
      set(muted.includes(name) ? muted.filter((it) => it !== name) : [...muted, name]),
    unmuteAll: () => set([]),
  };
}

export function carryMuted(table: string, next: string): void {
  const all = load<Muted>("muted-people", {});
  if (all[table]) save("muted-people", { [next]: all[table], ...all });
}
