import { useState } from "preact/hooks";
import { GameArt, GameTitle } from "../games/GameTitle";
import { gameEntry } from "../games/registry";
import type { GameInfo, Opened } from "../generated/api";
import { botLevel, rememberLevel } from "../lobby/levels";
import { LevelSelect } from "../lobby/options/LevelField";
import { call } from "../net/api";
import { hasOwnKey } from "../net/people";
import { CodeForm, HostButton } from "../room/entering/Door";
import { go } from "../route";
import { Button, Link } from "../ui/controls/Button";
import { FileButton } from "../ui/controls/FileButton";
import { Icon } from "../ui/graphics/Icon";
import { toast, toastError } from "../ui/overlays/Toast";
import { useSaved } from "../ui/storage";
import { encodingWarning } from "../ui/text";
import { MyGames } from "./MyGames";
import { MuteButton, SettingsButton } from "./Preferences";
import { playAgainstBots, setUpAgainstBots } from "./startGame";

async function openRecord(file: File) {
  const { id, encoding } = await call<Opened>("records", { body: file });
  go("record", id, "open");
  if (encoding) toast(encodingWarning(encoding));
}

export function Home({ games }: { games: GameInfo[] }) {
  // On a phone, a newcomer's first screen has no room for both the gig and the first game's buttons.
  const [returning] = useState(hasOwnKey);
  return (
    <div class="brick-wall">
      <main class="page home stack">
        <header>
          <h1 class="neon">Greenroom</h1>
          <p class="muted">
            {games.length === 3 ? "Three" : games.length} music games, for friends and bots.
          </p>
          <div class="home-corner row">
            <MuteButton />
            <SettingsButton named />
          </div>
        </header>
        <MyGames games={games}>
          <section class="ways-in" aria-label="With friends">
            <HostButton main />
            <CodeForm />
          </section>
        </MyGames>
        {returning && <DailyGig />}
        <div class="posters">
          {games.map((game) => (
            <Poster key={game.name} game={game} />
          ))}
        </div>
        {!returning && <DailyGig />}
        <footer class="row wrap">
          <Link icon="chart" href="#/results">
            Your record
          </Link>
          <Link icon="pencil" href="#/workshop">
            Workshop: your own editions
          </Link>
          <Link icon="phone" href="#/me">
            You and your data
          </Link>
          <FileButton accept=".json" onFile={(file) => openRecord(file).catch(toastError)}>
            <Icon name="file" /> Open a saved record
          </FileButton>
          <p class="muted small">
            Greenroom is unofficial. The games are their designers’; the art and card titles here are our own.
          </p>
        </footer>
      </main>
    </div>
  );
}

function DailyGig() {
  return (
    <Link class="daily-gig" icon="calendar" href="#/gig">
      The daily gig
    </Link>
  );
}

function Poster({ game }: { game: GameInfo }) {
  const [busy, setBusy] = useState(false);
  const { page } = gameEntry(game.name);
  useSaved("levels", {});

  const once = (start: (game: GameInfo) => Promise<void>) => async () => {
    if (busy) return;
    setBusy(true);
    await start(game).catch(toastError);
    setBusy(false);
  };

  return (
    <article class="poster always-light" data-room={game.name} aria-label={game.title} aria-busy={busy}>
      <GameArt game={game} />
      <div class="stack">
        <h2>
          <GameTitle game={game} />
        </h2>
        <p class="grow">{game.blurb}</p>
        <p class="small muted">
          <b>
            {game.players[0]} to {game.players.at(-1)} players.
          </b>{" "}
          {game.credit}.
        </p>
        <div class="row quick-start">
          <Button icon="play" class="grow" onClick={once(playAgainstBots)}>
            Play against bots
          </Button>
          <LevelSelect game={game} level={botLevel(game)} onLevel={(level) => rememberLevel(game, level)} />
        </div>
        <div class="action-bar">
          {game.has_lessons && (
            <Button icon="learn" onClick={() => go("learn", game.name)}>
              Learn to play
            </Button>
          )}
          <Button icon="settings" onClick={once(setUpAgainstBots)}>
            Set up
          </Button>
        </div>
        {page && (
          <Link class="poster-sticker" icon="cards" href={`#/${game.name}`}>
            {page.label}
          </Link>
        )}
      </div>
    </article>
  );
}
