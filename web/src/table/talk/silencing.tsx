import { Switch } from "../../ui/controls/Switch";
import { useSaved } from "../../ui/storage";

/** Whether this browser shows what bots say. Nobody else is told. */
export const useBotsTalk = () => useSaved("bots-talk", true);

export function BotsTalkSwitch() {
  const [on, setOn] = useBotsTalk();
  return <Switch label="Let the bots talk" on={on} onChange={setOn} />;
}
