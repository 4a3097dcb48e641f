import { useState } from "preact/hooks";
import type { EditionUploaded } from "../../generated/api";
import { type Arranging, requestHandler } from "../../net/session";
import { Button } from "../../ui/controls/Button";
import { FileButton } from "../../ui/controls/FileButton";
import { encodingWarning } from "../../ui/text";

/** The name that an edited edition file has if its author did not change it. */
const UNNAMED = "Standard";

export const isUnusual = (table: Arranging["table"]) =>
  table.rules < table.latest_rules || table.edition !== null;

/** Says how a table differs from a new one: by its rules version, its edition, or both. */
export function EditionNotice({ table }: { table: Arranging["table"] }) {
  return (
    <>
      {table.rules < table.latest_rules && (
        <p class="edition">
          This table plays earlier rules: version {table.rules}. New tables play version {table.latest_rules}.
        </p>
      )}
      <CustomEdition table={table} />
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

export function EditionField(session: Arranging) {
  const { table, connection } = session;
  const [message, setMessage] = useState<string | null>(null);
  // The message says what to change in the file, so it stays until the next try.
  function upload(file: File) {
    setMessage(null);
    return connection
      .call<EditionUploaded>("PUT", "/edition", file)
      .then(({ encoding }) => setMessage(encoding ? encodingWarning(encoding) : null))
      .catch((error: Error) => setMessage(error.message));
  }
  function backToStandard() {
    setMessage(null);
    return requestHandler(session, "DELETE", "/edition")();
  }
  if (table.seat !== table.host) return null;
  return (
    <>
      <div class="switch">
        <span class="grow">
          Edition
          <small>
            To play with other components,{" "}
            <a href={`api/games/${table.game}/edition`} download>
              download the standard file
            </a>
            , change it in a text editor and upload it.
          </small>
        </span>
        <FileButton accept=".toml,.txt" onFile={upload}>
          Upload
        </FileButton>
      </div>
      {message && (
        <p class="warning small" role="alert" ref={reveal}>
          {message}
        </p>
      )}
      <EditionNotice table={table} />
      {table.edition !== null && <Button onClick={backToStandard}>Use the standard edition</Button>}
    </>
  );
}

/** Scrolls an error into view, as on a phone it would be behind the lobby's footer. */
function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "center" });
}
