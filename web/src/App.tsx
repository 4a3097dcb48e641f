import "./ui/styles/page.css";
import "./home/home.css";
import "./lobby/lobby.css";
import "./table/table.css";
import "./table/result/result.css";
import "./table/status/status.css";
import "./table/news/news.css";
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { AlertedGame } from "./alerts/AlertedGame";
import { Learn, Review } from "./coach";
import { GameOwnPage } from "./games/GameExtras";
import { gameEntry } from "./games/registry";
import type { GameInfo } from "./generated/api";
import { Home } from "./home/Home";
import { PassphraseSheet } from "./home/Passphrase";
import { useSignedOut } from "./me/useSignedOut";
import { call } from "./net/api";
import { useAsync } from "./net/useAsync";
import { Replay } from "./replay";
import { Calls } from "./room/entering/Calls";
import { JoinPage } from "./room/entering/Door";
import { useRoute } from "./route";
import { TablePage } from "./table/TablePage";
import { lazyPage } from "./ui/Lazy";
import { LoadingOrError } from "./ui/LoadingOrError";
import { Toasts } from "./ui/overlays/Toast";

const RoomPage = lazyPage(async () => (await import("./room/RoomPage")).RoomPage);
const GigPage = lazyPage(async () => (await import("./gig/GigPage")).GigPage);
const MePage = lazyPage(async () => (await import("./me/MePage")).MePage);
const OwnerPage = lazyPage(async () => (await import("./me/OwnerPage")).OwnerPage);
const RecordPage = lazyPage(async () => (await import("./record/RecordPage")).RecordPage);
const WorkshopPage = lazyPage(async () => (await import("./workshop/WorkshopPage")).WorkshopPage);
const RoomShow = lazyPage(async () => (await import("./tv")).RoomShow);
const TableShow = lazyPage(async () => (await import("./tv")).TableShow);

export function App() {
  const route = useRoute();
  const signedOut = useSignedOut();
  const { value: games, error } = useAsync(() => call<GameInfo[]>("games"));
  return (
    <>
      {games ? (
        <ErrorBoundary key={route[0]}>
          <Page route={route} games={games} signedOut={signedOut} />
        </ErrorBoundary>
      ) : (
        <LoadingOrError error={error} />
      )}
      {games && <Calls route={route} games={games} />}
      <PassphraseSheet />
      <Toasts />
    </>
  );
}

/** Replaces a screen that has thrown, which would otherwise look normal and ignore taps. */
function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [fault] = useErrorBoundary((error) => reportError(error));
  return fault ? <LoadingOrError error={fault} /> : children;
}

/** The pages that need no key of mine, or bring a new one. */
const ANYBODYS = ["me", "show", "tv", "screen"];

function Page({ route, games, signedOut }: { route: string[]; games: GameInfo[]; signedOut: boolean }) {
  const [page = "", ...rest] = route;
  const [id, more] = rest;
  if (signedOut && !ANYBODYS.includes(page)) return <MePage route={[]} />;
  if (gameEntry(page).page) return <GameOwnPage key={page} game={page} route={rest} />;
  if (page === "me") return <MePage route={rest} />;
  if (page === "owner") return <OwnerPage />;
  if (page === "results") return <RecordPage games={games} />;
  if (page === "gig") return <GigPage route={rest} games={games} />;
  if (page === "workshop") return <WorkshopPage route={rest} games={games} />;
  if (!id) return <Home games={games} />;
  switch (page) {
    case "table":
      return <TablePage key={id} id={id} invite={more} games={games} />;
    case "game":
      return <AlertedGame key={id} tag={id} />;
    case "join":
      return <JoinPage key={id} code={id} />;
    case "room":
      return <RoomPage key={id} route={rest} games={games} />;
    case "learn":
      return <Learn key={id} route={rest} games={games} />;
    case "review":
      return <Review key={id} route={rest} />;
    case "show":
      return <RoomShow key={id} id={id} games={games} />;
    case "tv":
    case "screen":
      return <TableShow key={id} id={id} invite={more} games={games} />;
    case "replay":
    case "record":
      return <Replay key={id} source={page === "replay" ? "tables" : "records"} id={id} route={route} />;
    default:
      return <Home games={games} />;
  }
}
