import { useRef } from "preact/hooks";
import { toast } from "../overlays/Toast";
import { Button } from "./Button";
import { copyField } from "./clipboard";

export function LinkField({ label, url }: { label: string; url: string }) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    const copied = field.current && (await copyField(field.current));
    toast(copied ? "Link copied." : "The link is selected. Copy it from there.");
  }
  return (
    <div class="row">
      <input class="grow" type="text" readOnly ref={field} value={url} aria-label={label} />
      <Button icon="copy" onClick={copy}>
        Copy
      </Button>
    </div>
  );
}

export function QrCode({ svg, label }: { svg: string; label: string }) {
  return (
    <img class="qr" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={`QR code of the ${label}`} />
  );
}
