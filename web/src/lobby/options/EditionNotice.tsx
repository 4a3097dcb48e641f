import { gameEntry } from "../../games/registry";
import type { Outline } from "../../generated/api";
import type { Arranging } from "../../net/session";
import { useAsync } from "../../net/useAsync";

/** The name that an edited edition file has if its author did not change it. */
const UNNAMED = "Standard";

export const isUnusual = (table: Arranging["table"]) =>
  table.rules < table.latest_rules || table.edition !== null;

/** Says how a table differs from a new one: by its rules version, its edition, or both. */
export function EditionNotice({ table, pictured }: { table: Arranging["table"]; pictured?: boolean }) {
  return (
    <>
      {table.rules < table.latest_rules && (
        <p class="edition">
          This table plays earlier rules: version {table.rules}. New tables play version {table.latest_rules}.
        </p>
      )}
      <CustomEdition table={table} />
      {pictured && table.outline && <EditionPicture game={table.game} outline={table.outline} />}
    </>
  );
}

function CustomEdition({ table }: { table: Arranging["table"] }) {
  if (table.edition === null) return null;
  if (table.edition === UNNAMED) return <p class="edition">This table plays a custom edition.</p>;
  return (
    <p class="edition">
      This table plays a custom edition: <bdi>{table.edition}</bdi>
    </p>
  );
}

export function EditionPicture({ game, outline }: { game: string; outline: Outline }) {
  const { value } = useAsync(async () => ({ game, Picture: await gameEntry(game).picture?.() }), game);
  const shown = value?.game === game && Object.keys(outline.picture).length > 0;
  return (
    <div class="edition-picture">
      {shown && value.Picture && <value.Picture picture={outline.picture as never} />}
    </div>
  );
}
