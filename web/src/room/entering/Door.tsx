/** The ways into a room: hosting one, and joining one by its code. */
import "./door.css";
import { useState } from "preact/hooks";
import type { RoomMade } from "../../generated/rooms";
import { withPassphrase } from "../../home/Passphrase";
import { NameForm } from "../../lobby/NameForm";
import { bringAlong, fetchMe } from "../../me/keys";
import { call } from "../../net/api";
import { hasOwnKey, myName, ownKey } from "../../net/people";
import { forgetRefusals } from "../../net/roomConnection";
import { useAsync } from "../../net/useAsync";
import { go } from "../../route";
import { showOnThisScreen } from "../../tv/screenKey";
import { Button, Link } from "../../ui/controls/Button";
import { useMedia } from "../../ui/hooks/useWide";
import { NarrowPage } from "../../ui/NarrowPage";
import { Sheet } from "../../ui/overlays/Sheet";
import { toastError } from "../../ui/overlays/Toast";

const CODE_LENGTH = 6;
const OFFERED_ROOMS = 3;

/** People paste the whole link, or put in spaces. */
const asCode = (text: string) =>
  (text.trim().replace(/\/$/, "").split("/").at(-1) ?? "")
    .replace(/[^a-z0-9]/gi, "")
    .toUpperCase()
    .slice(0, CODE_LENGTH);

export async function joinRoom(code: string, name: string, key: string): Promise<string> {
  await bringAlong();
  const { id } = await call<RoomMade>("rooms/join", { body: { code, name }, token: key });
  forgetRefusals();
  return id;
}

export function HostButton({ main }: { main?: boolean }) {
  const [step, setStep] = useState<"naming" | "busy" | null>(null);
  async function host(name: string) {
    if (step === "busy") return;
    setStep("busy");
    await bringAlong();
    const make = (passphrase?: string) =>
      call<RoomMade>("rooms", { body: { name, passphrase }, token: ownKey() });
    const room = await withPassphrase(make).catch(toastError);
    setStep(room === undefined ? "naming" : null);
    if (room) go("room", room.id);
  }
  return (
    <>
      <Button
        kind={main ? "primary" : undefined}
        icon="people"
        onClick={() => (myName() ? host(myName()) : setStep("naming"))}
      >
        Host a night
      </Button>
      {step === "naming" && (
        <Sheet title="Host a night" onClose={() => setStep(null)}>
          <p class="muted">You get a room with a short code, by which friends join on their phones.</p>
          <NameForm action="Open the room" own onName={host} />
        </Sheet>
      )}
    </>
  );
}

function CodeInput({ code, onCode }: { code: string; onCode: (code: string) => void }) {
  return (
    <input
      class="grow code-input"
      type="text"
      aria-label="Room code"
      placeholder="Room code"
      autocomplete="off"
      autocapitalize="characters"
      autocorrect="off"
      spellcheck={false}
      enterKeyHint="go"
      value={code}
      onInput={({ currentTarget }) => {
        currentTarget.value = asCode(currentTarget.value);
        onCode(currentTarget.value);
      }}
    />
  );
}

const tooShort = (code: string) => code.length < CODE_LENGTH && "Type the six letters that your host has.";

export function CodeForm() {
  const [code, setCode] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    if (!tooShort(code)) go("join", code);
  }
  return (
    <form class="row" onSubmit={submit}>
      <CodeInput code={code} onCode={setCode} />
      <Button submit whyNot={tooShort(code)}>
        Join
      </Button>
    </form>
  );
}

/** `#/join/CODE`, where `/CODE` leads. */
export function JoinPage({ code: given }: { code: string }) {
  const [code, setCode] = useState(asCode(given));
  const [fault, setFault] = useState("");
  const wide = useMedia("(min-width: 900px)");
  // The code of a room that I am in may have changed since I was sent it.
  const { value: me } = useAsync(async () => (fault && hasOwnKey() ? fetchMe(ownKey()) : undefined), !fault);
  const enter = (page: string, attempt: () => Promise<string>) =>
    tooShort(code)
      ? setFault(tooShort(code) || "")
      : attempt().then(
          (id) => location.replace(`#/${page}/${id}`),
          (error: Error) => setFault(error.message),
        );
  return (
    <NarrowPage title="Join a game night" class="joining">
      <section class="panel stack">
        <NameForm
          action="Join"
          own
          before={<CodeInput code={code} onCode={setCode} />}
          onName={(name) => enter("room", () => joinRoom(code, name, ownKey()))}
        >
          <p class="warning" role="alert">
            {fault}
          </p>
        </NameForm>
      </section>
      {me?.rooms.slice(0, OFFERED_ROOMS).map(({ id, name }) => (
        <Link key={id} icon="people" href={`#/room/${id}`}>
          Back to <bdi>{name}</bdi>
        </Link>
      ))}
      <Button icon="tv" onClick={() => enter("show", () => showOnThisScreen(code))}>
        This is a TV: only watch
      </Button>
      {wide && !navigator.wakeLock && (
        <p class="muted small">The page cannot keep this screen awake, so turn off a TV’s screen saver.</p>
      )}
    </NarrowPage>
  );
}
