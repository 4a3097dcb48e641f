import type { ComponentChildren } from "preact";

interface Props {
  accept?: string;
  onFile: (file: File) => unknown;
  children: ComponentChildren;
}

export function FileButton({ accept, onFile, children }: Props) {
  return (
    <label class="button">
      {children}
      <input
        class="unseen"
        type="file"
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Cleared, so that the same file can be chosen again after it is corrected.
          currentTarget.value = "";
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
