import type { PageLink } from "../generated/api";
import { serverAddress } from "../room/session";
import { QrCode } from "../ui/controls/LinkField";
import { Fit } from "./Fit";

/** The way in. A table without a room has a link and no code. */
export interface WayIn {
  link?: PageLink;
  code?: string;
  /** Why nobody can join from this screen. */
  closed?: { title: string; text: string };
}

const UNREACHABLE = "Phones cannot reach this server yet. The host can open it to the wifi.";

export function JoinPanel({ link, code, closed }: WayIn) {
  if (closed) {
    return (
      <section class="tv-join always-light" aria-label="How to join">
        <h2>{closed.title}</h2>
        <p>{closed.text}</p>
      </section>
    );
  }
  return (
    <section class="tv-join always-light" aria-label="How to join">
      <h2>{code ? "Join in" : "Scan to join"}</h2>
      {link && (link.local_only ? <p>{UNREACHABLE}</p> : <QrCode svg={link.qr} label="link to join" />)}
      {link && code && !link.local_only && (
        <Fit most={44}>
          Scan, or type the code at <b>{serverAddress(link.url)}</b>
        </Fit>
      )}
      {code && <b class="tv-code">{code}</b>}
    </section>
  );
}

/** For latecomers, during a game. */
export function JoinCorner({ link, code, closed }: WayIn) {
  const reachable = link && !link.local_only;
  if (closed || !(code || reachable)) return null;
  return (
    <section class="tv-join-corner" aria-label="How to join">
      <p>
        <span class="clip">
          {code ? (reachable ? serverAddress(link.url) : "Room code") : "Scan to join"}
        </span>
        {code && <b class="tv-code">{code}</b>}
      </p>
      {reachable && <QrCode svg={link.qr} label="link to join" />}
    </section>
  );
}
