import { SharedLink } from "../../../../lobby/invite/Links";
import { Button } from "../../../../ui/controls/Button";
import { toastError } from "../../../../ui/overlays/Toast";
import { callCollection } from "../api";
import { linkPlace } from "./keys";

interface Props {
  profileKey: string;
  saved: boolean;
  onSaved: () => void;
}

export function SaveLink({ profileKey, saved, onSaved }: Props) {
  const confirm = () =>
    callCollection(profileKey, "PATCH", "profile", { link_saved: true }).then(onSaved, toastError);
  return (
    <>
      <p>
        This link opens your cards on any device, even if this browser forgets them. Keep it to yourself:
        whoever has it can trade them away.
      </p>
      <SharedLink place={linkPlace(profileKey)} label="Private link" />
      {!saved && (
        <Button kind="primary" onClick={confirm}>
          I have saved it
        </Button>
      )}
    </>
  );
}
