import "./page.css";
import "./cards/cards.css";
import { useEffect, useState } from "preact/hooks";
import { localPeople, ownProfile } from "../../../net/people";
import { credentialsAt } from "../../../net/seats";
import { Icon } from "../../../ui/graphics/Icon";
import { useAnySave, useSaved } from "../../../ui/storage";
import { Collection } from "./Collection";
import { Choice } from "./Field";
import { knownCollections } from "./link/keys";
import { LinkArrival } from "./link/LinkArrival";

/**
 * `#/rockening/PART`, or from a lobby `#/rockening/for/TABLE/PASS/PART`, where PASS counts this browser's
 * seats there, or from a room `#/rockening/in/ROOM/PERSON/PART`. A link to a collection alone is `#/rockening/key/KEY`.
 */
export function CollectionPage({ route }: { route: string[] }) {
  useAnySave();
  // Saved until it is dealt with, since the address gives it up at once and the page may be reloaded.
  const [arriving, setArriving] = useSaved<string | null>("arriving-profile", null);
  const [chosen, setChosen] = useState<string | null>(null);
  const linked = route[0] === "key" ? route[1] : undefined;
  useEffect(() => {
    if (!linked) return;
    setArriving(linked);
    location.replace("#/rockening");
  }, [linked]);

  const base = route[0] === "for" || route[0] === "in" ? route.slice(0, 3) : [];
  const [from, table = "", number] = base;
  const seated = from && (from === "for" ? credentialsAt(table) : localPeople())[Number(number)]?.profile;
  const [page, back] = from === "in" ? ["room", "Room"] : ["table", "Lobby"];
  const known = knownCollections();
  if (seated && !known.some(({ key }) => key === seated)) known.push({ key: seated, name: "This seat" });
  const open = known.find(({ key }) => key === chosen)?.key ?? (seated || ownProfile());

  function arrived(key: string | null) {
    setChosen(key);
    setArriving(null);
  }

  return (
    <main class="binder" data-room="rockening">
      <header class="row wrap">
        <a
          class={table ? "button" : "button square"}
          href={table ? `#/${page}/${table}` : "#/"}
          aria-label={table ? `Back to the ${back.toLowerCase()}` : "Home"}
        >
          <Icon name="back" />
          {table && back}
        </a>
        <h1 class="grow">
          <span>The</span> <span>collection</span>
        </h1>
        {known.length > 1 && !arriving && (
          <Choice
            label="Whose cards"
            value={open}
            choices={known.map(({ key, name }) => [key, name] as const)}
            onChoice={setChosen}
          />
        )}
      </header>
      {linked ? null : arriving ? (
        <LinkArrival key={arriving} profileKey={arriving} onDone={arrived} />
      ) : (
        <Collection key={open} profileKey={open} base={base} place={route.slice(base.length)} />
      )}
    </main>
  );
}
