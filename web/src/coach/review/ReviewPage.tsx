import "./review.css";
import { gameEntry } from "../../games/registry";
import type { CommonView, Play, Screens, Shapes } from "../../games/screens";
import type { Frame, TableState } from "../../generated/api";
import type { Mistake } from "../../generated/coach";
import { call } from "../../net/api";
import { findSeats, tokensAt } from "../../net/seats";
import { useAsync } from "../../net/useAsync";
import { TopBar } from "../../table/TopBar";
import { Link } from "../../ui/controls/Button";
import { Scroller } from "../../ui/controls/Scroller";
import { useWide } from "../../ui/hooks/useWide";
import { LoadingOrError } from "../../ui/LoadingOrError";
import { toast } from "../../ui/overlays/Toast";
import { useScrollToSuggestion } from "../useScrollToSuggestion";
import { ChanceChart } from "./ChanceChart";
import { costInWords, Decision } from "./Decision";
import { costliest, useReview } from "./useReview";

/** The finished table as one person on this device, or a spectator, had it. */
interface Viewpoint {
  token: string | null;
  table: TableState;
}

async function load(id: string) {
  const fetchViewpoint = async (token: string | null): Promise<Viewpoint> => ({
    token,
    table: await call<TableState>(`tables/${id}?since=0&glance=true`, { token }),
  });
  await findSeats(id);
  // A token may have lost its seat.
  const asked = await Promise.allSettled(tokensAt(id).map(fetchViewpoint));
  const seated = asked.flatMap((answer) => (answer.status === "fulfilled" ? [answer.value] : []));
  const first = seated[0] ?? (await fetchViewpoint(null));
  const [screens, components] = await Promise.all([
    gameEntry(first.table.game).load(),
    call<unknown>(`tables/${id}/components`),
  ]);
  return { first, seated, screens, components };
}

export function ReviewPage({ route: [id = "", seat, move] }: { route: string[] }) {
  const { value, error } = useAsync(() => load(id), id);
  if (!value?.screens) return <LoadingOrError error={error} />;
  const { first, seated, screens, components } = value;
  const angle = seated.find(({ table }) => String(table.seat) === seat) ?? first;
  return <Reviewed key={angle.token} {...{ ...angle, seated, screens, components, move }} />;
}

interface Props extends Viewpoint {
  seated: Viewpoint[];
  screens: Screens<Shapes>;
  components: unknown;
  /** The decision that is on the board, if any. */
  move: string | undefined;
}

function Reviewed({ token, table, seated, screens, components, move }: Props) {
  const wide = useWide();
  const { moves, next, chances, mistakes, error } = useReview(table.id, token);
  const decisions = next === null ? costliest(mistakes) : [];
  const end = table.view as CommonView;
  // Who is connected does not matter in a finished game.
  const seats = table.seats.map((seat) => ({ ...seat, connected: true, stand_in: false }));

  async function playAt({ move, seq, better }: Mistake): Promise<Play<Shapes>> {
    const frame = await call<Frame>(`tables/${table.id}/review/${move}`, { token });
    return {
      // It keeps its legal moves, so that the marks can lead through the better one.
      view: frame.view as CommonView,
      preview: frame.preview,
      components,
      seats,
      events: (table.events as Play<Shapes>["events"]).filter((event) => event.seq < seq),
      movedAt: seq,
      draftKey: "",
      suggested: better as Shapes["action"][],
      async send() {
        toast("This game is over, so no move is made.");
        return false;
      },
    };
  }
  const plays = useAsync(() => Promise.all(decisions.map(playAt)), decisions.length);
  const place = decisions.findIndex((mistake) => String(mistake.move) === move);
  const [shown, play] = [decisions[place], plays.value?.[place]];
  useScrollToSuggestion(play);
  if (error || plays.error) return <LoadingOrError error={error ?? plays.error} />;

  const here = `#/review/${table.id}/${table.seat ?? ""}`;
  const chart = (
    <ChanceChart
      play={{ view: end, seats }}
      turns={end.turns}
      turn={shown?.turn}
      {...{ chances, decisions }}
    />
  );

  if (shown && play) {
    const after = decisions[(place + 1) % decisions.length] ?? shown;
    const card = <Decision mistake={shown} place={place + 1} bare={!wide} {...{ screens, play }} />;
    return (
      <div class={`table-page replay reviewing ${table.game}`} data-move={shown.move}>
        <main>
          <h1 class="unseen">Review</h1>
          <TopBar
            start={<Link kind="quiet" icon="back" label="Back to the review" href={here} />}
            prompt={wide ? "The table as you saw it" : costInWords(shown)}
          >
            {after !== shown && (
              <Link kind="quiet" icon="forward" label="Next decision" href={`${here}/${after.move}`} />
            )}
          </TopBar>
          {!wide && card}
          <screens.Table key={shown.move} play={play} />
        </main>
        {wide && (
          <aside class="side stack" aria-label="Review">
            {card}
            {chart}
          </aside>
        )}
      </div>
    );
  }

  return (
    <div class={`table-page ${table.game}`}>
      <main>
        <h1 class="unseen">Review</h1>
        <TopBar
          start={<Link kind="quiet" icon="back" label="Back" href={`#/table/${table.id}`} />}
          prompt={token ? "The coach’s review of your game" : "The coach’s review"}
        >
          <Link kind="quiet" icon="play" label="Watch the replay" href={`#/replay/${table.id}/open`} />
        </TopBar>
        <Scroller label="Review" class="review-pages" data-band="review">
          <div class="review">
            {seated.length > 1 && (
              <nav class="row wrap" aria-label="Whose review">
                <b>Review for</b>
                {seated.map(({ table: { seat } }) => (
                  <Link
                    key={seat}
                    kind={seat === table.seat ? "primary" : undefined}
                    href={`#/review/${table.id}/${seat}`}
                  >
                    <bdi>{seats[seat ?? 0]?.name}</bdi>
                  </Link>
                ))}
              </nav>
            )}
            {(token || next !== null) && (
              <section class="decisions panel stack">
                <h2 class="tape">{token ? "Your costliest decisions" : "Review"}</h2>
                {next !== null ? (
                  <label>
                    Going over the game…
                    <progress max={moves || 1} value={next} />
                  </label>
                ) : (
                  !decisions.length && (
                    <p>The coach would not clearly have done better than any move that you chose.</p>
                  )
                )}
                {decisions.map((mistake, at) => (
                  <Decision
                    key={mistake.move}
                    mistake={mistake}
                    place={at + 1}
                    screens={screens}
                    play={plays.value?.[at]}
                  >
                    <Link href={`${here}/${mistake.move}`}>Show it on the table</Link>
                  </Decision>
                ))}
              </section>
            )}
            <section class="chances panel stack">
              <h2 class="tape">Chance of winning</h2>
              {chart}
              <p class="small muted">
                These are the coach’s estimates, from only what {token ? "you" : "a spectator"} knew at the
                time.
                {decisions.length > 0 && " The numbers on your line are your costliest decisions."}
              </p>
            </section>
          </div>
        </Scroller>
      </main>
    </div>
  );
}
