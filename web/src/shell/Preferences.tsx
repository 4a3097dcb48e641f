import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Segments } from "../ui/Segments";
import { Sheet } from "../ui/Sheet";
import { Switch } from "../ui/Switch";
import { save, useSaved } from "../ui/saved";
import { useTipsOn } from "../ui/Tip";
import { useTheme } from "../ui/theme";
import { AlertSwitches } from "./useTurnAlert";

const THEMES = [
  ["system", "Auto"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

const useSoundMuted = () => useSaved("muted", false);

export function MuteButton() {
  const [muted, setMuted] = useSoundMuted();
  return (
    <Button
      kind="quiet"
      icon={muted ? "silence" : "sound"}
      label={muted ? "Turn sound on" : "Turn sound off"}
      onClick={() => setMuted(!muted)}
    />
  );
}

/** What this browser remembers for every table. */
export function Preferences() {
  const [theme, setTheme] = useTheme();
  const [muted, setMuted] = useSoundMuted();
  const [tips, setTips] = useTipsOn();
  function switchTips(on: boolean) {
    if (on) save("tips-read", []);
    setTips(on);
  }
  return (
    <>
      <Segments label="Look" choices={THEMES} value={theme} onChange={setTheme} />
      <Switch label="Music and sounds" on={!muted} onChange={(on) => setMuted(!on)} />
      <AlertSwitches />
      <Switch label="Tips for beginners" on={tips} onChange={switchTips} />
    </>
  );
}

export function SettingsButton({ named }: { named?: boolean }) {
  const [open, setOpen] = useState(false);
  const [name, setName] = useSaved("name", "");
  return (
    <>
      <Button kind="quiet" icon="settings" label="Settings" onClick={() => setOpen(true)} />
      {open && (
        <Sheet title="Settings" onClose={() => setOpen(false)}>
          {named && (
            <label class="switch wrap">
              Your name
              <input
                type="text"
                dir="auto"
                maxLength={32}
                autocomplete="nickname"
                placeholder="Player 1"
                defaultValue={name}
                onInput={(event) => setName(event.currentTarget.value.trim())}
              />
            </label>
          )}
          <Preferences />
        </Sheet>
      )}
    </>
  );
}
