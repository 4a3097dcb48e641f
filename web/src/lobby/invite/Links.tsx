import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Invitation, PageLink } from "../../generated/api";
import { bringAlong, linkPlace } from "../../me/keys";
import { call } from "../../net/api";
import { personAt } from "../../net/seats";
import type { Session } from "../../net/session";
import { useAsync } from "../../net/useAsync";
import { Button } from "../../ui/controls/Button";
import { LinkField, QrCode } from "../../ui/controls/LinkField";
import type { IconName } from "../../ui/graphics/Icon";
import { Sheet } from "../../ui/overlays/Sheet";
import { AddressChoice, useWifi } from "./Wifi";

/** A link to a place in the page, such as `table/ID`, at the address that other devices can reach. */
export const linkTo = (place: string) => call<PageLink>("links", { body: { place } });

/** Shows a link to a place in the page, to copy or scan. */
export function SharedLink({ place, label }: { place: string; label: string }) {
  const wifi = useWifi();
  const { value, error } = useAsync(() => linkTo(place), `${place} ${wifi.changes}`);
  if (!value) return <p class="muted">{error?.message ?? "Making the link…"}</p>;
  return (
    <>
      {value.local_only ? (
        <p class="warning">For now, this link only works on this machine.</p>
      ) : (
        <QrCode svg={value.qr} label={label.toLowerCase()} />
      )}
      <LinkField label={label} url={value.url} />
      <AddressChoice wifi={wifi} />
    </>
  );
}

export function LinkButton(props: {
  title: string;
  icon?: IconName;
  place: string;
  children: ComponentChildren;
}) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={props.icon} onClick={() => setOpen(true)}>
        {props.title}
      </Button>
      {open && (
        <Sheet title={props.title} onClose={() => setOpen(false)}>
          <p class="muted">{props.children}</p>
          <SharedLink place={props.place} label="Link" />
        </Sheet>
      )}
    </>
  );
}

/** Links for another device, a TV, spectators and late joiners. A room has its own for a TV and for friends. */
export function TableLinks({ table, connection }: Session) {
  const { value } = useAsync(async () => {
    await bringAlong();
    return connection.call<Invitation>("GET", "/invitation");
  });
  const person = personAt(table.id, connection.token);
  if (!value) return <div class="shortcuts ways" />;
  return (
    <div class="shortcuts ways">
      {person && (
        <LinkButton
          icon="phone"
          title="Move to another device"
          place={`${linkPlace(person.key)}/${table.id}`}
        >
          This brings all your rooms, games and cards to the other device. Keep it private: whoever has it is
          you.
        </LinkButton>
      )}
      <LinkButton icon="eye" title="Let others watch" place={`table/${table.id}`}>
        This shows only what is public, and gives no seat.
      </LinkButton>
      {table.room ? (
        <LinkButton icon="people" title="Invite friends or a TV" place={`join/${value.invite}`}>
          The room’s code is <b>{value.invite}</b>. A latecomer watches, and is in the next game.
        </LinkButton>
      ) : table.gig ? (
        <LinkButton icon="tv" title="Show on a TV" place={`tv/${table.id}`}>
          Open this on the big screen. It shows the public table, and so gives the day’s deal away.
        </LinkButton>
      ) : (
        <LinkButton icon="tv" title="Show on a TV" place={`tv/${table.id}/${value.invite}`}>
          Open this on the big screen. It shows the public table and the code to join, and no hands.
        </LinkButton>
      )}
      {!table.room && !table.gig && table.status === "playing" && (
        <LinkButton icon="people" title="Invite somebody in" place={`table/${table.id}/${value.invite}`}>
          For a newcomer, or a player whose browser has forgotten their seat. They ask, and you let them in.
        </LinkButton>
      )}
    </div>
  );
}
