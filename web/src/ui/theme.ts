import { load, onSave, useSaved } from "./storage";

export type Theme = "system" | "light" | "dark";

export const useTheme = () => useSaved<Theme>("theme", "system");

export function followTheme(): void {
  const apply = () => {
    document.documentElement.dataset.theme = load<Theme>("theme", "system");
  };
  apply();
  onSave(apply);
}
