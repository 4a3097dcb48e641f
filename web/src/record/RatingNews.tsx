import "./record.css";
import type { GameRecord } from "../generated/rooms";
import { openNextGame } from "../lobby/NextGame";
import { bringAlong } from "../me/keys";
import { ApiError, call } from "../net/api";
import type { Session } from "../net/session";
import { useAsync } from "../net/useAsync";
import { Link } from "../ui/controls/Button";
import { NextLevelButton } from "./NextLevelButton";
import { ratedInWords, signed } from "./rated";

/** On the result screen: how my rating moved, or why it did not, and the level to try next. */
export function RatingNews({ personKey, ...session }: Session & { personKey: string }) {
  const { table, game } = session;
  const { value: record, error } = useAsync(async () => {
    await bringAlong();
    return call<GameRecord>(`me/record/${table.id}`, { token: personKey });
  }, `${table.id} ${personKey}`);
  const { rating, change, outcome } = record?.latest[0] ?? {};
  const bots = table.seats.filter(({ kind }) => kind !== "human");
  const alone = bots.length === table.seats.length - 1 && !table.room && !table.gig && !table.next;
  // "Play again" is the way to the same level.
  const next = alone && bots.some(({ kind }) => kind !== record?.next_level) && record?.next_level;

  function words() {
    if (table.unrated) return ratedInWords(table);
    if (error instanceof ApiError && error.code === "not_found") return "This game ended too soon to count.";
    if (!record) return error?.message ?? "Working out your rating…";
    if (typeof change !== "number") return ratedInWords({ unrated: "bots" });
    return (
      <>
        {outcome === "abandoned" && "That counts as a loss. "}
        Your {record.provisional && "provisional "}rating: <b>{rating}</b>&nbsp;({signed(change)})
      </>
    );
  }
  return (
    <section class="panel stack rating-news" aria-label="Your rating">
      <div class="row">
        <p class="grow" role="status">
          {words()}
        </p>
        <Link kind="quiet" href="#/results">
          Your record
        </Link>
      </div>
      {next && (
        <NextLevelButton game={game} level={next} start={() => openNextGame(session, game.name, next)} />
      )}
    </section>
  );
}
