import { useLayoutEffect, useState } from "preact/hooks";
import { gameEntry } from "../games/registry";
import type { Frame, Replay } from "../generated/api";
import { call } from "../net/api";
import { findSeats, tokensAt } from "../net/seats";
import { useAsync } from "../net/useAsync";
import { Cover } from "../table/Cover";
import { Link } from "../ui/controls/Button";
import { useThrottled } from "../ui/hooks/useThrottled";
import { LoadingOrError } from "../ui/LoadingOrError";
import { readPlace, type Viewpoint, writePlace } from "./place";
import { ReplayPlayer } from "./ReplayPlayer";

const FETCH_EVERY_MS = 150;
/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_EVERY_MS = 350;

interface Props {
  source: "tables" | "records";
  id: string;
  route: string[];
}

/** In a running game only the seat's own token opens its view, and this device may hold several. */
async function fetchAs<T>(path: string, tokens: string[]): Promise<T> {
  const [token, ...others] = tokens;
  return call<T>(path, { token }).catch((error) =>
    token ? fetchAs<T>(path, others) : Promise.reject(error),
  );
}

const queryFor = (viewpoint: Viewpoint) =>
  viewpoint === "open" ? "?open_hands=true" : viewpoint === "table" ? "" : `?seat=${viewpoint}`;

/** Fetches a replay and its frames, and keeps the place in the address. */
export function ReplayPage({ source, id, route }: Props) {
  const [chosen, setChosen] = useState({ route, ...readPlace(route.slice(2)) });
  // A link that is followed while the page is open brings a new route.
  const place = chosen.route === route ? chosen : { route, ...readPlace(route.slice(2)) };
  const { viewpoint } = place;
  const page = `${route[0]}/${id}`;
  const address = useThrottled(writePlace(place), ADDRESS_EVERY_MS);
  useLayoutEffect(() => {
    if (location.hash.startsWith(`#/${page}`)) history.replaceState(null, "", `#/${page}/${address}`);
  }, [address]);

  const [found] = useState(() => (source === "tables" ? findSeats(id).catch(() => null) : null));
  async function get<T>(path: string) {
    const watcher = await found;
    return fetchAs<T>(`${source}/${id}/replay${path}`, [...tokensAt(id), ...(watcher ? [watcher] : [])]);
  }
  const index = useAsync(async () => {
    const replay = await get<Replay>(queryFor(viewpoint));
    // Of several people on one device, anybody may be watching a finished game.
    const me = replay.public && tokensAt(id).length > 1 ? null : replay.own_seat;
    return { replay, viewpoint, me, screens: await gameEntry(replay.game).load() };
  }, viewpoint);
  const { replay } = index.value ?? {};
  const move = place.move ?? (replay?.public ? 0 : Infinity);
  const step = replay?.steps.findLastIndex((it) => it.move <= move) ?? -1;
  // A drag along the slider would otherwise ask for every step that it passes.
  const number = useThrottled(replay?.steps[step]?.move, FETCH_EVERY_MS);
  const frame = useAsync(async () => {
    if (number === undefined || index.value?.viewpoint !== viewpoint) return undefined;
    // A game calls its view's seat "you". So another's seat is shown as the public table, and their hand.
    const asked = viewpoint === "table" || viewpoint === index.value.me ? viewpoint : "open";
    return { ...index.value, frame: await get<Frame>(`/${number}${queryFor(asked)}`) };
  }, `${number} ${index.value?.viewpoint}`);

  const [uncovered, uncover] = useState<Viewpoint>("table");
  const [shown, setShown] = useState(frame.value);
  if (frame.value && frame.value !== shown) setShown(frame.value);
  const error = index.error ?? frame.error;
  if (error || !replay || !shown) return <LoadingOrError error={error} />;
  // On a shared device, a running game's hand is shown only once its owner has said that it is them.
  const secret = !replay.public && tokensAt(id).length > 1 && typeof shown.viewpoint === "number";
  if (secret && shown.viewpoint !== uncovered) {
    return (
      <Cover seat={replay.seats[Number(shown.viewpoint)]} onLift={() => uncover(shown.viewpoint)}>
        <Link href={`#/table/${id}`}>Back to the table</Link>
      </Cover>
    );
  }
  if (shown.viewpoint !== uncovered) uncover(shown.viewpoint);
  const moveAt = (to: number) => replay.steps[Math.max(0, Math.min(replay.steps.length - 1, to))]?.move ?? 0;
  return (
    <ReplayPlayer
      {...shown}
      back={source === "tables" ? `#/table/${id}` : "#/"}
      link={`${page}/${writePlace({ viewpoint, move: moveAt(step) })}`}
      uploaded={source === "records"}
      step={step}
      goTo={(to) => setChosen({ ...place, move: moveAt(to) })}
      watchFrom={(viewpoint) => setChosen({ ...place, viewpoint })}
    />
  );
}
