/** The host's choice of edition, wherever a game is set up. */
import "./choice.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { gameEntry } from "../games/registry";
import type { Outline } from "../generated/api";
import type { KeptEdition } from "../generated/workshop";
import { EditionNotice, EditionPicture } from "../lobby/options/EditionNotice";
import type { Arranging } from "../net/session";
import { useAsync } from "../net/useAsync";
import { Button, Link } from "../ui/controls/Button";
import { FileButton } from "../ui/controls/FileButton";
import { toastError } from "../ui/overlays/Toast";
import { load, save } from "../ui/storage";
import { encodingWarning, spanOf } from "../ui/text";
import { addFile, myEditions } from "./api";

type Props = Pick<Arranging, "table" | "connection">;

/** By game, the edition that this browser chose last. A table has only a copy. */
const CHOSEN = "editions-chosen";

async function chooseEdition({ table, connection }: Props, { id, outline }: KeptEdition) {
  await connection.call("PUT", `/edition/${id}`);
  save(CHOSEN, { ...load(CHOSEN, {}), [table.game]: { id, digest: outline.digest } });
}

/** My edition, if I have changed it since the table took its copy. */
function newerVersion({ game, outline }: Props["table"], mine: KeptEdition[]) {
  if (!outline || mine.some((it) => it.outline.digest === outline.digest)) return undefined;
  const last = load<Record<string, { id: string; digest: string }>>(CHOSEN, {})[game];
  const renamed = mine.find(({ id }) => id === last?.id && last.digest === outline.digest);
  return renamed ?? mine.find((it) => it.game === game && it.outline.name === outline.name);
}

/** The custom edition, or in its place an offer of the host's later changes to it. */
export function HostsEdition(props: Props & { pictured?: boolean }) {
  const { table, pictured } = props;
  const { value: mine = [] } = useAsync(myEditions, table.outline?.digest);
  const newer = newerVersion(table, mine);
  if (!newer) return <EditionNotice table={table} pictured={pictured} />;
  return (
    <div class="edition row">
      <p class="grow small">
        You have changed <bdi>{table.edition}</bdi> since it was chosen.
      </p>
      <Button onClick={() => chooseEdition(props, newer).catch(toastError)}>Use the latest</Button>
    </div>
  );
}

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
  const choose = (kept: KeptEdition) => chooseEdition({ table, connection }, kept);
  async function upload(file: File) {
    const kept = await addFile(file);
    setUploads(uploads + 1);
    await choose(kept);
    if (kept.encoding) setMessage(encodingWarning(kept.encoding));
  }
  if (table.seat !== table.host) return null;

  const mine = all.filter(({ game }) => game === table.game);
  const chosen = table.outline;
  const own = mine.find(({ outline }) => outline.digest === chosen?.digest);
  const newer = newerVersion(table, mine);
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
          () => choose(kept),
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
