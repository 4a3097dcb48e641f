import { useState } from "preact/hooks";
import type { TableState } from "../generated/api";
import { Button } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { calling, type Sitting } from "./sitting";

export function EditionNotice({ table }: { table: TableState }) {
  if (table.edition === null) return null;
  return (
    <p class="edition">
      This table plays a custom edition: <bdi>{table.edition}</bdi>
    </p>
  );
}

export function EditionField(sitting: Sitting) {
  const { table, connection } = sitting;
  const [fault, setFault] = useState<string | null>(null);
  // The message names a place in the file, so it stays until the next try.
  const upload = (file: File) =>
    connection.call("PUT", "/edition", file).then(
      () => setFault(null),
      (error: Error) => setFault(error.message),
    );
  if (table.seat !== table.host) return <EditionNotice table={table} />;
  return (
    <>
      <div class="switch">
        <span class="grow">
          Edition
          <small>
            Play with other components. <code>greenroom edition export {table.game}</code> gives a file to
            start from.
          </small>
        </span>
        {table.edition === null ? (
          <FileButton accept=".toml,.txt" onFile={upload}>
            Upload
          </FileButton>
        ) : (
          <Button onClick={calling(sitting, "DELETE", "/edition")}>Use standard</Button>
        )}
      </div>
      <EditionNotice table={table} />
      {fault && (
        <p class="warning small" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
