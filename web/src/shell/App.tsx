import "./shell.css";
import "./table.css";
import "./night.css";
import { GAMES } from "../games/registry";
import type { GameInfo } from "../generated/api";
import { Toasts } from "../ui/Toast";
import { call } from "./api";
import { GameOwnPage } from "./GamePanel";
import { Home } from "./Home";
import { Notice } from "./Notice";
import { ReplayPage } from "./ReplayPage";
import { useRoute } from "./route";
import { TablePage } from "./TablePage";
import { TvFrame } from "./Tv";
import { useAnswer } from "./useAnswer";

export function App() {
  const route = useRoute();
  const { value: games, error } = useAnswer(() => call<GameInfo[]>("games"));
  return (
    <>
      {games ? <Page route={route} games={games} /> : <Notice error={error} />}
      <Toasts />
    </>
  );
}

function Page({ route: [page = "", ...rest], games }: { route: string[]; games: GameInfo[] }) {
  const [id, more] = rest;
  if (GAMES[page]?.page) return <GameOwnPage key={page} game={page} route={rest} />;
  if (!id) return <Home games={games} />;
  switch (page) {
    case "table":
    case "screen":
      return <TablePage key={id} id={id} invite={more} games={games} tv={page === "screen"} />;
    case "tv":
      return <TvFrame place={rest} />;
    case "replay":
    case "record":
      return <ReplayPage key={id} source={page === "replay" ? "tables" : "records"} id={id} seat={more} />;
    default:
      return <Home games={games} />;
  }
}
