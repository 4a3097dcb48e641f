import { classes, markerClass } from "../../../ui/text";

export function NameField({ name, onInput }: { name: string; onInput: (name: string) => void }) {
  return (
    <label class={classes("row band-name", markerClass(name))} data-part="band-name">
      Band name
      <input
        class="grow"
        type="text"
        dir="auto"
        maxLength={40}
        value={name}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
