import type { Arranging } from "../net/session";
import { useAsync } from "../net/useAsync";
import type { RoomProps } from "../room/RoomPage";
import { LoadingOrError } from "../ui/LoadingOrError";
import { gameEntry } from "./registry";
import type { PanelProps } from "./screens";

/** A game's own part of the lobby, if it has one. */
export function GameLobbyPanel(props: PanelProps) {
  const { value: Panel } = useAsync(async () => gameEntry(props.table.game).lobbyPanel?.());
  return Panel ? <Panel {...props} /> : null;
}

/** A game's own part of a room's screen, if it has one. */
export function GameRoomPanel(props: RoomProps) {
  const { game } = props.room.next;
  const { value } = useAsync(async () => ({ game, Panel: await gameEntry(game).roomPanel?.() }), game);
  return value?.Panel && value.game === game ? <value.Panel {...props} /> : null;
}

/** The options that a game draws itself. */
export function GameOwnOptions(props: Arranging) {
  const { game } = props.table;
  const { value: Fields } = useAsync(async () => gameEntry(game).ownOptions?.load(), game);
  return Fields && gameEntry(game).ownOptions ? <Fields {...props} /> : null;
}

/** A game's own page, at `#/<game>/…`. */
export function GameOwnPage({ game, route }: { game: string; route: string[] }) {
  const { value: Page, error } = useAsync(async () => gameEntry(game).page?.load());
  return Page ? <Page route={route} /> : <LoadingOrError error={error} />;
}
