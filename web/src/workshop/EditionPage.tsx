import { shortTitle } from "../games/GameTitle";
import { gameEntry } from "../games/registry";
import type { GameInfo } from "../generated/api";
import type { KeptEdition } from "../generated/workshop";
import { EditionPicture } from "../lobby/options/EditionNotice";
import { useAsync } from "../net/useAsync";
import { LoadingOrError } from "../ui/LoadingOrError";
import { NarrowPage } from "../ui/NarrowPage";
import { spanOf } from "../ui/text";
import { fetchEdition } from "./api";
import { openDraft } from "./draft";
import type { Editor, Named } from "./editor";
import { Keeping } from "./Keeping";
import { Trying } from "./Trying";
import { Workbench } from "./Workbench";

/** One edition: its owner changes it here, and anybody else looks at it. */
export function EditionPage({ id, tab, games }: { id: string; tab?: string; games: GameInfo[] }) {
  const { value, error } = useAsync(async () => {
    const kept = await fetchEdition(id);
    const editor = await gameEntry(kept.game).editor?.();
    return { kept, editor, draft: kept.yours && editor && (await openDraft<Named>(kept)) };
  });
  const game = games.find(({ name }) => name === value?.kept.game);
  if (!value || !game) return <LoadingOrError error={error} />;
  const { kept, editor, draft } = value;
  return (
    <div class="game-room before-start" data-room={game.name}>
      {draft && editor ? (
        <Workbench {...{ game, editor, draft, tab }} />
      ) : (
        <Showcase {...{ game, editor, kept }} />
      )}
    </div>
  );
}

function Showcase({ game, editor, kept }: { game: GameInfo; editor?: Editor<Named>; kept: KeptEdition }) {
  const { outline } = kept;
  return (
    <NarrowPage title={outline.name} back="#/workshop" class="showcase">
      <p>
        {kept.yours ? "Your" : "A custom"} edition of {shortTitle(game)}, for {spanOf(outline.players)}{" "}
        players.
      </p>
      <EditionPicture game={game.name} outline={outline} />
      <section class="panel stack">
        <Trying game={game} editor={editor} kept={kept} />
      </section>
      <Keeping kept={kept} />
    </NarrowPage>
  );
}
