import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { OwnedCard } from "../../../../generated/rockening-extension";
import { Button } from "../../../../ui/controls/Button";
import { Card } from "../../cards/Card";
import type { OpenCollection } from "../api";
import { ErrorList } from "../ErrorList";
import { Choice, TextField } from "../Field";
import { cardCount, formatNumber } from "../text";
import { CardSheet } from "./CardSheet";
import { Pager } from "./Pager";
import { EVERYTHING, isNarrowed, ROLES, type Search, SHOWS, SORTS, useSearchResults } from "./search";

const PAGE = 24;
const TYPING_MS = 200;

export interface SearchProps {
  collection: OpenCollection;
  search: Search;
  onSearch: (search: Search) => void;
}

/** A page of cards, with the means to find others. `under` gives what stands under each. */
export function CardBrowser({
  under,
  ...props
}: SearchProps & { under: (owned: OwnedCard) => ComponentChildren }) {
  const { collection, search, onSearch } = props;
  const [opened, setOpened] = useState<OwnedCard | null>(null);
  const top = useRef<HTMLDivElement>(null);
  const { value: found, error } = useSearchResults(collection, search, PAGE);
  // The last page may have emptied.
  useEffect(() => {
    if (found && !found.cards.length && search.offset)
      onSearch({ ...search, offset: Math.max(0, Math.ceil(found.total / PAGE) - 1) * PAGE });
  }, [found]);

  function turnTo(offset: number) {
    onSearch({ ...search, offset });
    top.current?.scrollIntoView();
  }

  return (
    <div class="browser stack" ref={top}>
      <Filters {...props} />
      {error && <ErrorList error={error} />}
      {found && (
        <>
          <p class="typed" role="status">
            {isNarrowed(search) && `${formatNumber(found.total)} of `}
            {cardCount(collection.profile.cards)}
          </p>
          {found.total === 0 && isNarrowed(search) && (
            <div class="cutting row wrap">
              <p class="grow">No card matches.</p>
              <Button onClick={() => onSearch({ ...EVERYTHING, sort: search.sort })}>Show all cards</Button>
            </div>
          )}
          <ul class="card-grid" aria-label="Cards">
            {found.cards.map((owned) => (
              <li key={owned.card.id}>
                <button type="button" class="pasted" onClick={() => setOpened(owned)}>
                  <Card card={owned.card} />
                </button>
                {owned.held_by && <span class="stamp">In a game</span>}
                {under(owned)}
              </li>
            ))}
          </ul>
          <Pager offset={search.offset} size={PAGE} total={found.total} onOffset={turnTo} />
        </>
      )}
      {opened && <CardSheet collection={collection} owned={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}

function Filters({ search, onSearch }: SearchProps) {
  const change = (part: Partial<Search>) => onSearch({ ...search, ...part, offset: 0 });
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => {
      change({ search: typed });
      setTyped(null);
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, search]);
  return (
    <search class="filters">
      <TextField
        bare
        label="Search"
        placeholder="Search the cards"
        maxLength={200}
        value={typed ?? search.search}
        onText={setTyped}
      />
      <Choice bare label="Role" value={search.role} choices={ROLES} onChoice={(role) => change({ role })} />
      <Choice bare label="Show" value={search.show} choices={SHOWS} onChoice={(show) => change({ show })} />
      <div class="row sorting">
        <Choice
          bare
          label="Sort by"
          value={search.sort}
          choices={SORTS}
          onChoice={(sort) => change({ sort, reverse: false })}
        />
        <Button
          label="Reverse the order"
          pressed={search.reverse}
          onClick={() => change({ reverse: !search.reverse })}
        >
          {(search.sort === "name") === search.reverse ? "↓" : "↑"}
        </Button>
      </div>
    </search>
  );
}
