import type { TableState } from "../../generated/api";
import { load, save, useSaved } from "../../ui/storage";

/** For each table or room, the names of those whose chat this browser hides. Nobody else is told. */
type Muted = Record<string, string[]>;

export function useMutedNames(place: string) {
  const [all, setAll] = useSaved<Muted>("muted-people", {});
  const muted = all[place] ?? [];
  const set = (names: string[]) => setAll({ ...all, [place]: names });
  return {
    muted,
    toggle: (name: string) =>
      set(muted.includes(name) ? muted.filter((it) => it !== name) : [...muted, name]),
    unmuteAll: () => set([]),
  };
}

export function useMuted(table: TableState) {
  const names = useMutedNames(table.room ?? table.id);
  return { ...names, heard: table.chat.filter(({ name }) => !names.muted.includes(name)) };
}

export function carryMuted(table: string, next: string): void {
  const all = load<Muted>("muted-people", {});
  if (all[table]) save("muted-people", { [next]: all[table], ...all });
}
