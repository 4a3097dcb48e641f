import "./workshop.css";
import { useState } from "preact/hooks";
import { GameArt, shortTitle } from "../games/GameTitle";
import { gameEntry } from "../games/registry";
import type { GameInfo } from "../generated/api";
import type { KeptEdition } from "../generated/workshop";
import { EditionPicture } from "../lobby/options/EditionNotice";
import { useAsync } from "../net/useAsync";
import { go } from "../route";
import { Button } from "../ui/controls/Button";
import { FileButton } from "../ui/controls/FileButton";
import { Icon } from "../ui/graphics/Icon";
import { LoadingOrError } from "../ui/LoadingOrError";
import { NarrowPage } from "../ui/NarrowPage";
import { toast, toastError } from "../ui/overlays/Toast";
import { dayOf, encodingWarning, spanOf } from "../ui/text";
import { addFile, copyEdition, freeName, myEditions } from "./api";
import { EditionPage } from "./EditionPage";

export function WorkshopPage({ route: [id, tab], games }: { route: string[]; games: GameInfo[] }) {
  return id ? <EditionPage key={id} id={id} tab={tab} games={games} /> : <Shelf games={games} />;
}

function Shelf({ games }: { games: GameInfo[] }) {
  const { value: mine, error } = useAsync(myEditions);
  const [refusal, setRefusal] = useState<string | null>(null);
  async function open(file: File) {
    setRefusal(null);
    const { id, encoding } = await addFile(file);
    go("workshop", id);
    if (encoding) toast(encodingWarning(encoding));
  }
  if (!mine) return <LoadingOrError error={error} />;
  return (
    <NarrowPage title="Workshop" class="shelf">
      <p>
        An edition is a game’s components. The rulebooks leave some out, so the standard editions have our
        own. Enter the ones in your box, or invent some.
      </p>
      {mine.length > 0 && <h2 class="tape">Your editions</h2>}
      {mine.map((kept) => (
        <Listed key={kept.id} kept={kept} game={games.find(({ name }) => name === kept.game)} />
      ))}
      <h2 class="tape">Make an edition</h2>
      {games.map((game) => (
        <NewEdition key={game.name} game={game} mine={mine} />
      ))}
      <FileButton onFile={(file) => open(file).catch((error: Error) => setRefusal(error.message))}>
        <Icon name="file" /> Open an edition file
      </FileButton>
      {refusal && (
        <p class="warning" role="alert" ref={(it) => it?.scrollIntoView({ block: "nearest" })}>
          {refusal}
        </p>
      )}
      <p class="muted small">
        To write a file yourself, start from the standard one of{" "}
        {games.map((game, place) => [
          place ? (place === games.length - 1 ? " or " : ", ") : "",
          <a key={game.name} href={`api/games/${game.name}/edition`} download>
            {shortTitle(game)}
          </a>,
        ])}
        .
      </p>
    </NarrowPage>
  );
}

function Listed({ kept, game }: { kept: KeptEdition; game?: GameInfo }) {
  const { outline } = kept;
  return (
    <a class="panel listed" href={`#/workshop/${kept.id}`} data-room={kept.game}>
      <b>
        <bdi>{outline.name}</bdi>
      </b>
      <small class="muted">
        {game && shortTitle(game)}, for {spanOf(outline.players)} players. Changed {dayOf(kept.changed_at)}.
      </small>
      {kept.problem && (
        <small class="warning">Unfinished. This is its last version that can be played.</small>
      )}
      <EditionPicture game={kept.game} outline={outline} />
    </a>
  );
}

function NewEdition({ game, mine }: { game: GameInfo; mine: KeptEdition[] }) {
  const { value: editor } = useAsync(async () => gameEntry(game.name).editor?.());
  async function make() {
    const name = freeName("My box", mine);
    go("workshop", (await copyEdition({ game: game.name, name })).id);
  }
  if (!gameEntry(game.name).editor) return null;
  return (
    <Button class="new-edition" onClick={() => make().catch(toastError)}>
      <GameArt game={game} />
      <span>
        <b>{shortTitle(game)}</b>
        <small class="muted">{editor?.offers}</small>
      </span>
    </Button>
  );
}
