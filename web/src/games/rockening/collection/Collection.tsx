import { useEffect, useState } from "preact/hooks";
import type { CardPage, Profile } from "../../../generated/rockening-extension";
import { SaveLinkPrompt } from "../../../me/PrivateLink";
import { ApiError } from "../../../net/api";
import { useListener } from "../../../ui/hooks/useListener";
import { callCollection, type OpenCollection, useLatest } from "./api";
import { Cards } from "./cards/Cards";
import { Deck } from "./cards/Deck";
import { Print } from "./cards/Print";
import { EVERYTHING } from "./cards/search";
import { ErrorList } from "./ErrorList";
import { EditCard, MakeCard } from "./editor/CardForm";
import { Import } from "./import/Import";
import { ownerOf } from "./link/keys";
import { LinkReplaced, LinkTab } from "./link/LinkTab";
import { Promises } from "./Promises";

const TABS = { cards: "Cards", deck: "Deck", import: "Import", promises: "Promises", link: "Link" };

interface Props {
  profileKey: string;
  /** The start of the route, which says where to go back to. */
  base: string[];
  place: string[];
}

export function Collection({ profileKey: key, base, place: [part = "cards", card = ""] }: Props) {
  const [version, setVersion] = useState(0);
  const [deckVersion, setDeckVersion] = useState(0);
  const [search, setSearch] = useState(EVERYTHING);
  const refresh = () => setVersion((count) => count + 1);
  const { value, error } = useLatest(
    () =>
      Promise.all([
        callCollection<Profile>(key, "GET", "profile"),
        callCollection<CardPage>(key, "GET", "cards?show=deck&sort=fights&limit=500"),
      ]),
    version + deckVersion,
  );
  // A game in another tab may have traded.
  useListener(document, "visibilitychange", () => document.hidden || refresh());
  useEffect(() => {
    scrollTo(0, 0);
  }, [part]);

  if (error instanceof ApiError && error.code === "key_replaced") return <LinkReplaced profileKey={key} />;
  if (!value) return <p class="cutting">{error?.message ?? "Opening the shoebox…"}</p>;
  const [profile, deck] = value;
  const collection: OpenCollection = {
    key,
    profile,
    deck: deck.cards.map(({ card }) => card),
    version,
    refresh,
    refreshDeck: () => setDeckVersion((count) => count + 1),
    href: (...place) => ["#/rockening", ...base, ...place].join("/"),
  };
  const person = ownerOf(key);
  const marks: Record<string, string | number | false> = {
    promises: profile.owed + profile.owing || false,
  };

  function content() {
    switch (part) {
      case "deck":
        return <Deck collection={collection} />;
      case "import":
        return (
          <Import collection={collection} onImported={() => setSearch({ ...EVERYTHING, sort: "newest" })} />
        );
      case "promises":
        return <Promises collection={collection} />;
      case "link":
        return <LinkTab collection={collection} />;
      case "make":
        return (
          <MakeCard collection={collection} onMade={() => setSearch({ ...EVERYTHING, sort: "newest" })} />
        );
      case "edit":
        return <EditCard key={card} collection={collection} id={card} />;
      case "print":
        return (
          <Print
            key={card}
            collection={collection}
            search={card === "deck" ? { ...EVERYTHING, show: "deck" } : search}
          />
        );
      default:
        return <Cards collection={collection} search={search} onSearch={setSearch} />;
    }
  }

  return (
    <>
      <nav class="tabs" aria-label="Parts of the collection">
        {Object.entries(TABS).map(([tab, label]) => (
          <a
            key={tab}
            href={collection.href(tab)}
            aria-current={tab === (part in TABS ? part : "cards") && "page"}
          >
            {label}{" "}
            {marks[tab] && (
              <b>
                {marks[tab]}
                <span class="unseen"> open</span>
              </b>
            )}
          </a>
        ))}
      </nav>
      {error && <ErrorList error={error} />}
      {person && part === "cards" && <SaveLinkPrompt personKey={person.key} news={version} />}
      {content()}
    </>
  );
}
