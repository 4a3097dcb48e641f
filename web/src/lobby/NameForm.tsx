import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { myName } from "../net/people";
import { Button } from "../ui/controls/Button";
import { save } from "../ui/storage";

interface Props {
  action: string;
  /** Whether it is the name of this browser's own person, which is remembered. */
  own?: boolean;
  onName: (name: string) => unknown;
  /** Fields that come before the name. */
  before?: ComponentChildren;
  children?: ComponentChildren;
}

export function NameForm({ action, own, onName, before, children }: Props) {
  const [name, setName] = useState(own ? myName() : "");
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  // A browser honours `autofocus` only once in a document.
  useLayoutEffect(() => {
    if (!name) field.current?.focus({ preventScroll: true });
  }, []);
  function submit(event: Event) {
    event.preventDefault();
    if (own) save("name", name.trim());
    onName(name.trim());
  }
  return (
    <form class="stack" onSubmit={submit}>
      {before}
      <label for={id}>{own ? "Your name" : "Their name"}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        value={name}
        maxLength={32}
        required
        autofocus
        ref={field}
        autocomplete={own ? "nickname" : "off"}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {children}
      <Button kind="primary" submit whyNot={!name.trim() && "Type a name first."}>
        {action}
      </Button>
    </form>
  );
}

/** For changing the name that somebody already has. */
export function NameField(props: { name: string; onName: (name: string) => unknown }) {
  return (
    <input
      type="text"
      dir="auto"
      aria-label="Your name"
      maxLength={32}
      key={props.name}
      defaultValue={props.name}
      onChange={(event) => props.onName(event.currentTarget.value.trim())}
    />
  );
}
