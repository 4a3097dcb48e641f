import "./shell.css";
import "./table.css";
import type { GameInfo } from "../generated/api";
import { Toasts } from "../ui/Toast";
import { call } from "./api";
import { Home } from "./Home";
import { Notice } from "./Notice";
import { useRoute } from "./route";
import { TablePage } from "./TablePage";
import { useAnswer } from "./useAnswer";

export function App() {
  const [page, id, invite] = useRoute();
  const { value: games, error } = useAnswer(() => call<GameInfo[]>("games"));
  return (
    <>
      {!games ? (
        <Notice error={error} />
      ) : page === "table" && id ? (
        <TablePage key={id} id={id} invite={invite} games={games} />
      ) : (
        <Home games={games} />
      )}
      <Toasts />
    </>
  );
}
