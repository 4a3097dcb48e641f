/** The host's choice of edition, wherever a game is set up. */
import "./choice.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { gameEntry } from "../games/registry";
import type { Outline } from "../generated/api";
import { EditionPicture } from "../lobby/options/EditionNotice";
import type { Arranging } from "../net/session";
import { useAsync } from "../net/useAsync";
import { Link } from "../ui/controls/Button";
import { FileButton } from "../ui/controls/FileButton";
import { encodingWarning, spanOf } from "../ui/text";
import { addFile, myEditions } from "./api";

export function EditionField({ table, connection }: Arranging) {
  const [uploads, setUploads] = useState(0);
  const { value: all = [] } = useAsync(myEditions, uploads);
  // It says what to change, so it stays until the next try.
  const [message, setMessage] = useState<string | null>(null);
  const group = useId();
  const attempt = (change: () => Promise<unknown>) => {
    setMessage(null);
    return change().catch((error: Error) => setMessage(error.message));
  };
  const choose = (id: string) => connection.call("PUT", `/edition/${id}`);
  async function upload(file: File) {
    const { id, encoding } = await addFile(file);
    setUploads(uploads + 1);
    await choose(id);
    if (encoding) setMessage(encodingWarning(encoding));
  }
  if (table.seat !== table.host) return null;

  const mine = all.filter(({ game }) => game === table.game);
  const chosen = table.outline;
  const own = mine.find(({ outline }) => outline.digest === chosen?.digest);
  const newer = !own && mine.find(({ outline }) => outline.name === chosen?.name);
  const choice = (
    key: string,
    outline: Outline | null,
    on: boolean,
    pick: () => Promise<unknown>,
    note?: ComponentChildren,
  ) => (
    <label key={key} class="edition-choice">
      <input
        type="radio"
        name={group}
        checked={on}
        onClick={(event) => {
          // It follows the table, so that a refused choice does not look accepted.
          event.preventDefault();
          if (!on) attempt(pick);
        }}
      />
      <span>
        <bdi>{outline?.name ?? "Standard"}</bdi>
        <small class="muted">
          {!outline
            ? "Greenroom’s own components."
            : outline.players.length > 0 && `For ${spanOf(outline.players)} players.`}{" "}
          {note}
        </small>
      </span>
      {outline && <EditionPicture game={table.game} outline={outline} />}
    </label>
  );
  return (
    <fieldset class="stack editions">
      <legend>Edition</legend>
      {choice("standard", null, !chosen, () => connection.call("DELETE", "/edition"))}
      {chosen &&
        !own &&
        choice("chosen", chosen, true, async () => {}, newer && "As it was when it was chosen.")}
      {mine.map((kept) =>
        choice(
          kept.id,
          kept.outline,
          kept === own,
          () => choose(kept.id),
          kept.problem
            ? "Its last version that can be played."
            : kept === newer && "With your latest changes.",
        ),
      )}
      {chosen && gameEntry(table.game).editionNote && (
        <p class="muted small">{gameEntry(table.game).editionNote}</p>
      )}
      {message && (
        <p class="warning small" role="alert" ref={reveal}>
          {message}
        </p>
      )}
      <div class="action-bar">
        <Link icon="pencil" href="#/workshop">
          Make your own
        </Link>
        <FileButton onFile={(file) => attempt(() => upload(file))}>Upload a file</FileButton>
      </div>
    </fieldset>
  );
}

/** Scrolls an error into view, as on a phone it would be behind the lobby's footer. */
function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "center" });
}
