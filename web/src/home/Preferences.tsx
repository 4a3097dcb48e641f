import { useState } from "preact/hooks";
import { isInstalled } from "../alerts/needs";
import { AlertSwitches } from "../table/status/useTurnAlert";
import { BotsTalkSwitch } from "../table/talk/silencing";
import { Button, Link } from "../ui/controls/Button";
import { SegmentedControl } from "../ui/controls/SegmentedControl";
import { Switch } from "../ui/controls/Switch";
import { Sheet } from "../ui/overlays/Sheet";
import { useTipsOn } from "../ui/overlays/Tip";
import { save, useSaved } from "../ui/storage";
import { useTheme } from "../ui/theme";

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
      <SegmentedControl label="Look" choices={THEMES} value={theme} onChange={setTheme} />
      <Switch label="Music and sounds" on={!muted} onChange={(on) => setMuted(!on)} />
      <BotsTalkSwitch />
      <AlertSwitches />
      <Switch label="Tips for beginners" on={tips} onChange={switchTips} />
      {isInstalled() && <Button onClick={() => location.reload()}>Reload Greenroom</Button>}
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
          {named && (
            <Link icon="phone" href="#/me">
              You and your data
            </Link>
          )}
        </Sheet>
      )}
    </>
  );
}
