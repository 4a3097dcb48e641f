import { useState } from "preact/hooks";
import { GAMES } from "../games/registry";
import type { GameInfo, Opened } from "../generated/api";
import { Button } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { toastError } from "../ui/Toast";
import { call } from "./api";
import { startGuide } from "./guide";
import { MyGames } from "./MyGames";
import { go } from "./route";
import { createTable, join, myName } from "./seats";

async function openRecord(file: File) {
  const { id } = await call<Opened>("records", { body: file });
  go("record", id, "open");
}

export function Home({ games }: { games: GameInfo[] }) {
  return (
    <main class="page home stack">
      <header>
        <h1>Greenroom</h1>
        <p class="muted">Tonight’s bill. No accounts, no queue.</p>
      </header>
      <MyGames games={games} />
      <div class="posters">
        {games.map((game) => (
          <Poster key={game.name} game={game} />
        ))}
      </div>
      <div>
        <FileButton accept=".json" onFile={(file) => openRecord(file).catch(toastError)}>
          Open a saved record
        </FileButton>
      </div>
      <footer class="muted small">
        Greenroom is unofficial. The games are their designers’; the art and card titles here are our own.
      </footer>
    </main>
  );
}

function Poster({ game }: { game: GameInfo }) {
  const [busy, setBusy] = useState(false);
  const { Art, page } = GAMES[game.name] ?? {};
  const [title, subtitle] = game.title.split(/(?<=!) |: /);
  const others = (kind: string) => Array<string>((game.players[0] ?? 2) - 1).fill(kind);

  async function againstBots() {
    const { id, invite } = await createTable(game.name, ["human", ...others("casual")]);
    const token = await join(id, invite, myName() || "Player 1");
    await call(`tables/${id}/start`, { method: "POST", token });
    go("table", id);
  }

  async function withFriends() {
    const { id, invite } = await createTable(game.name, ["human", ...others("human")]);
    if (!myName()) return go("table", id, invite);
    await join(id, invite, myName());
    go("table", id);
  }

  const once = (start: () => Promise<void>) => async () => {
    if (busy) return;
    setBusy(true);
    await start().catch(toastError);
    setBusy(false);
  };

  return (
    <article class="poster" aria-label={game.title}>
      {Art && <Art />}
      <div class="stack">
        <h2>
          {title} {subtitle && <small>{subtitle}</small>}
        </h2>
        <p class="grow">{game.blurb}</p>
        <p class="small">
          <b>
            {game.players[0]} to {game.players.at(-1)} players.
          </b>{" "}
          {game.credit}.
        </p>
        <Button onClick={once(() => startGuide(game.name))}>Learn to play</Button>
        {page && (
          <a class="button" href={`#/${game.name}`}>
            {page.label}
          </a>
        )}
        <div class="action-bar">
          <Button kind="primary" onClick={once(againstBots)}>
            Play against bots
          </Button>
          <Button onClick={once(withFriends)}>Invite friends</Button>
        </div>
      </div>
    </article>
  );
}
