import { useState } from "preact/hooks";
import type { GameInfo } from "../generated/api";
import type { Gig, GigTry } from "../generated/rooms";
import { withPassphrase } from "../home/Passphrase";
import { bringAlong } from "../me/keys";
import { call } from "../net/api";
import { myName, ownKey } from "../net/people";
import { go } from "../route";
import { Button, Link } from "../ui/controls/Button";
import { Confirm } from "../ui/controls/Confirm";
import { toastError } from "../ui/overlays/Toast";
import { load, save } from "../ui/storage";
import { capitalise } from "../ui/text";
import { ShareButton } from "./ShareButton";
import { marksOf, resultText, tryText } from "./text";

/** It names the try that this page offered, so a second tap or a second device comes to the same table. */
async function startNextTry({ game, day, tries }: Gig): Promise<void> {
  await bringAlong();
  const body = { name: myName() || "Player 1", pace: load("pace", "normal") };
  const begun = await withPassphrase((passphrase) =>
    call<GigTry>(`gigs/${game}/${day}/tries/${tries.length + 1}`, {
      method: "PUT",
      body: { ...body, passphrase },
      token: ownKey(),
    }),
  );
  save("gig", game);
  if (begun?.table) go("table", begun.table);
}

/** How my first and my latest try went, and the one thing to do next. */
export function MyTries({ game, gig }: { game: GameInfo; gig: Gig }) {
  const [busy, setBusy] = useState(false);
  const [first, last] = [gig.tries[0], gig.tries.at(-1)];
  async function start() {
    if (busy) return;
    setBusy(true);
    await startNextTry(gig).catch(toastError);
    setBusy(false);
  }
  if (!first || !last)
    return (
      <div class="stack" aria-busy={busy}>
        <Button kind="primary" icon="play" onClick={start}>
          Start the gig
        </Button>
        <p class="small muted">Your first try counts even if you give up. Hints and take-backs are marked.</p>
      </div>
    );
  return (
    <div class="stack" aria-busy={busy}>
      {[...new Set([first, last])].map((own) => (
        <TryLine key={own.number} gig={gig} own={own} />
      ))}
      {last.result.status === "playing" ? (
        <>
          <Link kind="primary" icon="play" href={`#/table/${last.table}`}>
            Carry on
          </Link>
          <Confirm action="Give up and start again" onYes={start}>
            Your {tryText(last.number)} ends unfinished. Only a first try counts in your rooms.
          </Confirm>
        </>
      ) : (
        <>
          {first.result.status === "finished" && <ShareButton game={game} gig={gig} own={first} />}
          <Button onClick={start}>Try again, for practice</Button>
        </>
      )}
    </div>
  );
}

function TryLine({ gig, own }: { gig: Gig; own: GigTry }) {
  return (
    <div class="row">
      <p class="grow own-try">
        <small class="muted">{[capitalise(tryText(own.number)), ...marksOf(own.result)].join(", ")}</small>
        <b>{resultText(gig, own.result)}</b>
      </p>
      {own.table && own.result.status === "finished" && (
        <Link
          kind="quiet"
          icon="eye"
          label={`See your ${tryText(own.number)}`}
          href={`#/table/${own.table}`}
        />
      )}
    </div>
  );
}
