import { GAMES } from "../games/registry";
import { Notice } from "./Notice";
import type { PanelProps } from "./play";
import { useAnswer } from "./useAnswer";

/** A game's own part of the lobby, if it has one. */
export function GamePanel(props: PanelProps) {
  const { value: Panel } = useAnswer(async () => GAMES[props.table.game]?.lobbyPanel?.());
  return Panel ? <Panel {...props} /> : null;
}

/** A game's own page, at `#/<game>/…`. */
export function GameOwnPage({ game, route }: { game: string; route: string[] }) {
  const { value: Page, error } = useAnswer(async () => GAMES[game]?.page?.load());
  return Page ? <Page route={route} /> : <Notice error={error} />;
}
