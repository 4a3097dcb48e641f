import "./shell.css";
import "./home.css";
import "./lobby.css";
import "./table.css";
import "./finale.css";
import "./night.css";
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Review } from "../coach";
import { GAMES } from "../games/registry";
import type { GameInfo } from "../generated/api";
import { Toasts } from "../ui/Toast";
import { call } from "./api";
import { GameOwnPage } from "./GamePanel";
import { Home } from "./Home";
import { Notice } from "./Notice";
import { PassphraseSheet } from "./Passphrase";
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
      {games ? (
        <Guarded key={route[0]}>
          <Page route={route} games={games} />
        </Guarded>
      ) : (
        <Notice error={error} />
      )}
      <PassphraseSheet />
      <Toasts />
    </>
  );
}

/** A fault in a screen must not leave a dead board that looks alive. */
function Guarded({ children }: { children: ComponentChildren }) {
  const [fault] = useErrorBoundary((error) => reportError(error));
  return fault ? <Notice error={fault} /> : children;
}

function Page({ route: [page = "", ...rest], games }: { route: string[]; games: GameInfo[] }) {
  const [id, more] = rest;
  if (GAMES[page]?.page) return <GameOwnPage key={page} game={page} route={rest} />;
  if (!id) return <Home games={games} />;
  switch (page) {
    case "table":
    case "screen":
      return <TablePage key={id} id={id} invite={more} games={games} tv={page === "screen"} />;
    case "review":
      return <Review key={id} route={rest} />;
    case "tv":
      return <TvFrame place={rest} />;
    case "replay":
    case "record":
      return <ReplayPage key={id} source={page === "replay" ? "tables" : "records"} id={id} seat={more} />;
    default:
      return <Home games={games} />;
  }
}
