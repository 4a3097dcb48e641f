import { useState } from "preact/hooks";
import type { Band, Edition } from "../../../generated/rockening-edition";
import type { CardPage } from "../../../generated/rockening-extension";
import { ApiError } from "../../../net/api";
import { ownProfile } from "../../../net/people";
import { useAsync } from "../../../net/useAsync";
import { Button, Link } from "../../../ui/controls/Button";
import { SegmentedControl } from "../../../ui/controls/SegmentedControl";
import { Sheet } from "../../../ui/overlays/Sheet";
import { count, typedKey } from "../../../ui/text";
import { type Editing, isAt } from "../../../workshop/editor";
import { TextInput } from "../../../workshop/fields";
import { callCollection, query } from "../collection/api";

const SHOWN = 60;
const PAGE = 500;
const MOST_BANDS = 5000;
const SOURCES = [
  ["custom", "My own"],
  ["deck", "My deck"],
  ["all", "All"],
] as const;
type Source = (typeof SOURCES)[number][0];

/** The bands of my cards, each name once, and no more than an edition holds. */
async function myBands(show: Source): Promise<Band[]> {
  const bands = new Map<string, Band>();
  for (let offset = 0, total = 1; offset < total && bands.size < MOST_BANDS; offset += PAGE) {
    const page = await callCollection<CardPage>(
      ownProfile(),
      "GET",
      `cards?${query({ show, offset, limit: PAGE })}`,
    ).catch((error) => {
      if (error instanceof ApiError && error.code === "no_such_profile") return { total: 0, cards: [] };
      throw error;
    });
    total = page.total;
    for (const { card } of page.cards) {
      const { band, members, fights, wins, genres, flavour } = card;
      bands.set(band, { band, members, fights, wins, genres, flavour });
    }
  }
  return [...bands.values()].slice(0, MOST_BANDS);
}

const matching = (bands: Band[], search: string) =>
  bands.filter(({ band }) => typedKey(band).includes(typedKey(search.trim())));

function BandLine({ band: { band, fights, wins } }: { band: Band }) {
  return (
    <span class="grow">
      <bdi>{band}</bdi>
      <small>
        {count(fights, "fight")}, {count(wins, "win")}
      </small>
    </span>
  );
}

function More({ bands }: { bands: Band[] }) {
  return bands.length > SHOWN ? (
    <p class="muted">And {bands.length - SHOWN} more. Search to find them.</p>
  ) : null;
}

export function CardSetTab(props: Editing<Edition>) {
  const { edition, problem, change } = props;
  const { bands } = edition;
  const [choosing, setChoosing] = useState(false);
  const [search, setSearch] = useState("");
  const found = matching(bands, search);
  return (
    <>
      <div class="row">
        <p class="grow" aria-invalid={isAt(problem, ["bands"]) || undefined}>
          Decks are dealt from this set of {count(bands.length, "band")}.
        </p>
        <Button whyNot={!bands.length && "The set is empty."} onClick={() => change({ bands: [] })}>
          Remove all
        </Button>
      </div>
      <Button icon="cards" onClick={() => setChoosing(true)}>
        Choose bands from my collection
      </Button>
      <div class="row">
        <TextInput label="Search the set" placeholder="Search the set" value={search} onChange={setSearch} />
      </div>
      <ul data-one-tap>
        {found.slice(0, SHOWN).map((band) => (
          <li key={band.band} class="switch">
            <BandLine band={band} />
            <Button
              kind="quiet"
              icon="close"
              label={`Remove ${band.band}`}
              onClick={() => change({ bands: bands.filter((it) => it !== band) })}
            />
          </li>
        ))}
      </ul>
      <More bands={found} />
      {choosing && <FromCollection {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}

function FromCollection({ edition: { bands }, change, onClose }: Editing<Edition> & { onClose: () => void }) {
  const [source, setSource] = useState<Source>("custom");
  const [search, setSearch] = useState("");
  const { value, error } = useAsync(async () => ({ source, mine: await myBands(source) }), source);
  const found = value?.source === source ? matching(value.mine, search) : null;
  const inSet = new Set(bands.map(({ band }) => band));
  function without(these: Band[]) {
    const names = new Set(these.map(({ band }) => band));
    return bands.filter(({ band }) => !names.has(band));
  }
  const finish = (chosen: Band[]) => () => {
    change({ bands: chosen });
    onClose();
  };
  return (
    <Sheet title="From my collection" onClose={onClose}>
      <SegmentedControl label="Cards" choices={SOURCES} value={source} onChange={setSource} />
      <div class="row">
        <TextInput
          label="Search my cards"
          placeholder="Search my cards"
          value={search}
          onChange={setSearch}
        />
      </div>
      {!found ? (
        <p role="status">{error?.message ?? "Fetching your cards…"}</p>
      ) : found.length ? (
        <>
          <div class="action-bar">
            <Button onClick={finish([...without(found), ...found])}>Add all {found.length} to the set</Button>
            <Button kind="primary" onClick={finish(found)}>
              Use only these {found.length}
            </Button>
          </div>
          {found.slice(0, SHOWN).map((band) => (
            <label key={band.band} class="switch">
              <input
                type="checkbox"
                checked={inSet.has(band.band)}
                onChange={() => change({ bands: inSet.has(band.band) ? without([band]) : [band, ...bands] })}
              />
              <BandLine band={band} />
            </label>
          ))}
          <More bands={found} />
        </>
      ) : (
        <>
          <p role="status">You have no such cards. You can make or import some in your collection.</p>
          <Link icon="cards" href="#/rockening">
            Your collection
          </Link>
        </>
      )}
    </Sheet>
  );
}
