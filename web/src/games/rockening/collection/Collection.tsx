import { useEffect, useState } from "preact/hooks";
import type { CardPage, Profile } from "../../../generated/rockening-extension";
import { Refusal } from "../../../shell/api";
import { EditCard, MakeCard } from "./CardForm";
import { Cards } from "./Cards";
import { Deck } from "./Deck";
import { Faults } from "./Faults";
import { Import } from "./Import";
import { LinkReplaced, LinkTab } from "./LinkTab";
import { ask, type Me, useLatest } from "./me";
import { Print } from "./Print";
import { Promises } from "./Promises";
import { EVERYTHING } from "./search";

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
        ask<Profile>(key, "GET", "profile"),
        ask<CardPage>(key, "GET", "cards?show=deck&sort=fights&limit=500"),
      ]),
    version + deckVersion,
  );
  // A game in another tab may have traded.
  useEffect(() => {
    const onReturn = () => document.hidden || refresh();
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, []);
  useEffect(() => {
    scrollTo(0, 0);
  }, [part]);

  if (error instanceof Refusal && error.code === "key_replaced") return <LinkReplaced profileKey={key} />;
  if (!value) return <p class="cutting">{error?.message ?? "Opening the shoebox…"}</p>;
  const [profile, deck] = value;
  const me: Me = {
    key,
    profile,
    deck: deck.cards.map(({ card }) => card),
    version,
    refresh,
    refreshDeck: () => setDeckVersion((count) => count + 1),
    href: (...place) => ["#/rockening", ...base, ...place].join("/"),
  };
  const marks: Record<string, string | number | false> = {
    promises: profile.owed + profile.owing || false,
    link: profile.traded && !profile.link_saved && "!",
  };

  function content() {
    switch (part) {
      case "deck":
        return <Deck me={me} />;
      case "import":
        return <Import me={me} onImported={() => setSearch({ ...EVERYTHING, sort: "newest" })} />;
      case "promises":
        return <Promises me={me} />;
      case "link":
        return <LinkTab me={me} />;
      case "make":
        return <MakeCard me={me} onMade={() => setSearch({ ...EVERYTHING, sort: "newest" })} />;
      case "edit":
        return <EditCard key={card} me={me} id={card} />;
      case "print":
        return (
          <Print key={card} me={me} search={card === "deck" ? { ...EVERYTHING, show: "deck" } : search} />
        );
      default:
        return <Cards me={me} search={search} onSearch={setSearch} />;
    }
  }

  return (
    <>
      <nav class="tabs" aria-label="Parts of the collection">
        {Object.entries(TABS).map(([tab, label]) => (
          <a key={tab} href={me.href(tab)} aria-current={tab === (part in TABS ? part : "cards") && "page"}>
            {label}{" "}
            {marks[tab] && (
              <b>
                {marks[tab]}
                <span class="unseen">{tab === "link" ? " not saved yet" : " open"}</span>
              </b>
            )}
          </a>
        ))}
      </nav>
      {error && <Faults error={error} />}
      {content()}
    </>
  );
}
