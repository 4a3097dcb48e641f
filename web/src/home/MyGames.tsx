import "./games.css";
import type { ComponentChildren } from "preact";
import { GameArt, shortTitle } from "../games/GameTitle";
import type { GameInfo } from "../generated/api";
import type { Me, OwnGame } from "../generated/rooms";
import { bringAlong, fetchMe, hasEnded } from "../me/keys";
import { SaveLinkPrompt } from "../me/PrivateLink";
import { call } from "../net/api";
import { localPeople, ownKey } from "../net/people";
import { savedTables } from "../net/seats";
import { usePolled } from "../net/useAsync";
import { useTurnAlert } from "../table/status/useTurnAlert";
import { Button, Link } from "../ui/controls/Button";
import { Icon } from "../ui/graphics/Icon";
import { useSaved } from "../ui/storage";
import { count, dayOf, isolated, listOf } from "../ui/text";
import { PastGames } from "./PastGames";

const REFRESH_MS = 20_000;
const PAST_AT_FIRST = 2;

/** This browser's own person first. One who shares it and has been signed out is left out. */
async function everybodyHere(): Promise<Me[]> {
  await bringAlong();
  const asked = localPeople().map(({ key }) =>
    fetchMe(key).catch((error) => (hasEnded(error) && key !== ownKey() ? [] : Promise.reject(error))),
  );
  return (await Promise.all(asked)).flat();
}

/** Whatever waits for me, then the `children`, and then my rooms and my finished games. */
export function MyGames({ games, children }: { games: GameInfo[]; children: ComponentChildren }) {
  const [key] = useSaved("person", "");
  useSaved("seats", {});
  const held = Object.keys(savedTables()).length;
  const people = usePolled(everybodyHere, `${key} ${held}`, () => REFRESH_MS).latest ?? [];
  const [me] = people;
  return (
    <>
      <Unfinished
        games={games}
        all={people.flatMap(({ tables }, n) => tables.map((it) => ({ ...it, shared: n > 0 })))}
      />
      {children}
      {me && me.rooms.length > 0 && (
        <section class="stack my-games" aria-label="Your rooms">
          <h2 class="tape">Your rooms</h2>
          <ul>
            {me.rooms.map(({ id, name, people }) => (
              <li key={id} class="row">
                <a class="grow row listing" href={`#/room/${id}`}>
                  <Icon name="people" />
                  <span class="grow">
                    <b class="clip">
                      <bdi>{name}</bdi>
                    </b>
                    <small class="clip muted">{listOf(people.map(isolated))}</small>
                  </span>
                  <Icon name="forward" />
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      <PastGames
        title="Your finished games"
        games={games}
        first={me?.tables ?? []}
        shown={PAST_AT_FIRST}
        more={(skip) => call<OwnGame[]>(`me/games?skip=${skip}`, { token: ownKey() })}
      >
        <Link kind="quiet" class="small" href="#/results">
          Your record
        </Link>
      </PastGames>
      {me?.at_stake && !me.link_saved && <SaveLinkPrompt personKey={ownKey()} />}
    </>
  );
}

function statusOf({ damaged, status, your_turn }: OwnGame, whose: string): string {
  if (damaged) return "Damaged";
  return status === "lobby" ? "Lobby" : your_turn ? `${whose} turn` : "Playing";
}

function Unfinished({ games, all }: { games: GameInfo[]; all: (OwnGame & { shared: boolean })[] }) {
  const [hidden, setHidden] = useSaved<string[]>("hidden-tables", []);
  const [setUp] = useSaved<string[]>("bot-setups", []);
  // A set-up against bots that was never started is nothing to come back to.
  const open = all
    .filter(({ id, status }) => status === "playing" || (status === "lobby" && !setUp.includes(id)))
    .sort((a, b) => Number(b.your_turn) - Number(a.your_turn))
    .filter(({ id }, n, sorted) => sorted.findIndex((it) => it.id === id) === n);
  const tables = open.filter(({ id }) => !hidden.includes(id));
  useTurnAlert(
    "Greenroom",
    tables.some(({ your_turn }) => your_turn),
  );
  if (!open.length) return null;
  const unhide = open.length > tables.length && (
    <Button kind="quiet" class="small muted" onClick={() => setHidden([])}>
      Show {count(open.length - tables.length, "hidden game")}
    </Button>
  );
  if (!tables.length) return <div class="my-games">{unhide}</div>;
  return (
    <section class="stack my-games" aria-label="Your unfinished games">
      <div class="row wrap">
        <h2 class="tape">Your unfinished games</h2>
        {unhide}
      </div>
      <ul>
        {tables.map((table) => {
          const game = games.find(({ name }) => name === table.game);
          const mine = table.players.find(({ seat }) => seat === table.seat);
          const whose = table.shared ? `${isolated(mine?.name)}’s` : "Your";
          const others = table.players.flatMap(({ name, seat }) =>
            seat === table.seat ? [] : [isolated(name)],
          );
          return (
            <li key={table.id} class="row">
              <a class="grow row listing" href={`#/table/${table.id}`}>
                {game && <GameArt game={game} />}
                <span class="grow">
                  <b class="clip">{game && shortTitle(game)}</b>
                  <small class="clip muted">
                    {table.gig && "Daily gig · "}
                    {dayOf(table.began_at)} · {others.length ? `with ${listOf(others)}` : "Nobody else yet"}
                  </small>
                </span>
                <span class={table.your_turn ? "pill yours" : "pill"}>{statusOf(table, whose)}</span>
              </a>
              <Button
                kind="quiet"
                icon="close"
                label="Hide this game"
                onClick={() => setHidden([...hidden, table.id])}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
