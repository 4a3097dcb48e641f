import type { KeptEdition } from "../generated/workshop";
import { LinkButton } from "../lobby/invite/Links";
import { go } from "../route";
import { Button, Link } from "../ui/controls/Button";
import { Confirm } from "../ui/controls/Confirm";
import { toast, toastError } from "../ui/overlays/Toast";
import { copyEdition, deleteEdition, freeName, myEditions } from "./api";
import { dropUnsent } from "./draft";
import { forgetPhotos } from "./photos";

/** Sharing, saving, copying and deleting an edition. */
export function Keeping({ kept: { id, game, yours, outline, problem } }: { kept: KeptEdition }) {
  async function copy() {
    const name = yours ? freeName(outline.name, await myEditions()) : outline.name;
    go("workshop", (await copyEdition({ game, of: id, name })).id);
    toast(
      yours ? "This is the copy." : "This copy is yours. Choose it under Options when you set up a game.",
    );
  }
  async function remove() {
    await deleteEdition(id);
    dropUnsent(id);
    forgetPhotos(id).catch(() => {});
    go("workshop");
  }
  return (
    <>
      {problem && (
        <p class="warning">
          It is unfinished, so its link, its file and a copy have the last version that can be played.
        </p>
      )}
      {yours && (
        <LinkButton title="Share by link" icon="share" place={`workshop/${id}`}>
          Whoever has this link can see the edition, play it and copy it. Only you can change it.
        </LinkButton>
      )}
      <Button icon="copy" onClick={() => copy().catch(toastError)}>
        {yours ? "Make a copy" : "Keep a copy of my own"}
      </Button>
      <Link icon="download" href={`api/editions/${id}/file`} download>
        Download its file
      </Link>
      {yours && (
        <Confirm action="Delete this edition" onYes={() => remove().catch(toastError)}>
          Its link stops working. Games and rooms that have chosen it keep their own copies.
        </Confirm>
      )}
    </>
  );
}
